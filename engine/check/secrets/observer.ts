import type { Model } from '../../model/model.ts';
import type { Control } from '../../search/control.ts';
import type { Observer, Search } from '../../search/search.ts';
import type { PlayFault } from '../../table/faults.ts';
import type { Finding } from '../evidence.ts';
import { leakBetween, legalMoves, outlooksOf } from './outlook.ts';
import { ViewIndex } from './view-index.ts';

/** Checks `secrets-kept` from the steps that a search makes anyway, and passes them on to another observer. */
export class SecretsObserver implements Observer {
  private readonly index: ViewIndex;
  /** A search does not make the moves of the states at its depth limit, so then they are listed here. */
  private readonly listsMoves: boolean;
  private isWatching = true;

  constructor(
    private readonly model: Model,
    private readonly inner: Observer,
    { depth }: Control,
    private readonly onSuspicion: () => void,
  ) {
    this.index = new ViewIndex(model);
    this.listsMoves = depth !== undefined;
  }

  get isSatisfied(): boolean {
    return this.inner.isSatisfied;
  }

  /** Whether no two of the states met so far can show a leak. */
  get isClear(): boolean {
    return this.index.suspects === undefined;
  }

  state(id: number): void {
    this.inner.state(id);
    if (!this.isWatching) return;
    const { index } = this;
    index.close();
    index.open(id);
    if (this.listsMoves) {
      for (const { offer, value } of this.model.legalChoices())
        index.add({ type: offer.type, seat: offer.seat, choice: value });
    }
    if (this.isClear) return;
    this.isWatching = false;
    this.onSuspicion();
  }

  step(from: number, weight: number, isFirst: boolean): void {
    if (isFirst && this.isWatching) this.index.add(this.model.move);
    this.inner.step(from, weight, isFirst);
  }

  stuck(id: number): void {
    this.inner.stuck(id);
  }

  fault(from: number, fault: PlayFault): void {
    if (this.isWatching) this.index.add(this.model.move);
    this.inner.fault(from, fault);
  }

  /** The two games that look alike, once their whole views have confirmed it. */
  finish(search: Search): Finding | undefined {
    const { index, model } = this;
    if (this.isWatching) index.close();
    if (!index.suspects) return undefined;
    const [first, second] = index.suspects.map((state) => {
      search.load(state);
      return outlooksOf(model, legalMoves(model));
    });
    const detail = leakBetween(first, second);
    const [moves, lookalike] = index.suspects.map((state) => search.movesTo(state));
    return detail === undefined ? undefined : { moves, lookalike, detail };
  }
}
