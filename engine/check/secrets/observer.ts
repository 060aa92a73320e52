import type { Model } from '../../model/model.ts';
import type { Snapshot } from '../../search/checkpoints.ts';
import type { Control } from '../../search/control.ts';
import type { Observer, Search } from '../../search/search.ts';
import type { PlayFault } from '../../table/faults.ts';
import type { Finding } from '../evidence.ts';
import { leakBetween, legalMoves, outlooksOf } from './outlook.ts';
import { ViewIndex, type ViewReport } from './view-index.ts';
import { ViewRecorder } from './view-recorder.ts';

interface Saved {
  readonly inner: unknown;
  readonly sets: readonly string[];
  readonly suspects: ViewIndex['suspects'];
}

interface Report {
  readonly inner: unknown;
  readonly views: ViewReport;
}

/**
 * Checks `secrets-kept` from the steps that a search makes anyway, and passes them on to another observer.
 * It must be shown every state, mirror images included, since two that look alike may be kept as different images.
 */
export class SecretsObserver implements Observer<Report> {
  readonly index = new ViewIndex();
  private readonly recorder: ViewRecorder;
  /** A search does not make the moves of the states at its depth limit, so then they are listed here. */
  private readonly listsMoves: boolean;

  constructor(
    private readonly model: Model,
    private readonly inner: Observer,
    { depth }: Pick<Control, 'depth'>,
    private readonly onSuspicion: () => void,
  ) {
    this.recorder = new ViewRecorder(model);
    this.listsMoves = depth !== undefined;
  }

  get isSatisfied(): boolean {
    return this.inner.isSatisfied;
  }

  /** Whether no two of the states absorbed so far can show a leak. */
  get isClear(): boolean {
    return this.index.suspects === undefined;
  }

  state(id: number): void {
    this.inner.state(id);
    this.recorder.open(id);
    if (!this.listsMoves) return;
    for (const { offer, value } of this.model.legalChoices())
      this.recorder.add({ type: offer.type, seat: offer.seat, choice: value });
  }

  step(from: number, weight: number, isFirst: boolean): void {
    if (isFirst) this.recorder.add(this.model.move);
    this.inner.step(from, weight, isFirst);
  }

  stuck(id: number): void {
    this.inner.stuck(id);
  }

  fault(from: number, fault: PlayFault): void {
    this.recorder.add(this.model.move);
    this.inner.fault(from, fault);
  }

  takeReport(): Report {
    return { inner: this.inner.takeReport?.(), views: this.recorder.takeReport() };
  }

  absorb({ inner, views }: Report): void {
    this.inner.absorb?.(inner);
    this.index.absorb(views);
    if (!this.isClear) this.onSuspicion();
  }

  snapshot(): Snapshot<Saved> {
    const { keys, states, moves, setNumbers, suspects } = this.index;
    return {
      lists: { viewKeys: keys.rows, viewStates: states, viewMoves: moves },
      data: { inner: this.inner.snapshot?.().data, sets: [...setNumbers.keys()], suspects },
    };
  }

  resume(data: unknown): void {
    const { inner, sets, suspects } = data as Saved;
    const { index } = this;
    this.inner.resume?.(inner);
    index.keys.reindex();
    index.suspects = suspects;
    for (const [number, set] of sets.entries()) index.setNumbers.set(set, number);
  }

  /** The two games that look alike, once their whole views have confirmed it. */
  finish(search: Search): Finding | undefined {
    const { model } = this;
    const { suspects } = this.index;
    if (!suspects) return undefined;
    const [first, second] = suspects.map((state) => {
      search.load(state);
      return outlooksOf(model, legalMoves(model));
    });
    const detail = leakBetween(first, second);
    const [moves, lookalike] = suspects.map((state) => search.movesTo(state));
    return detail === undefined ? undefined : { moves, lookalike, detail };
  }
}
