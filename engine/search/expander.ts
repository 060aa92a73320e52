import type { Model, StepVisitor } from '../model/model.ts';
import type { PlayFault } from '../table/faults.ts';
import type { Snapshot } from './checkpoints.ts';
import { withoutRandomness } from './repeatable.ts';
import { hashWords } from './state-set.ts';

/** Stands for the length of the records of a state in which the game is over. */
export const OVER = -1;

/** Watches a search. The model shows the state or step that each call is about. */
export interface Observer<Report = unknown> {
  /** Ends the search early. */
  readonly isSatisfied: boolean;
  state(id: number): void;
  step(from: number, weight: number, isFirst: boolean): void;
  /** An unfinished game has no move. */
  stuck(id: number): void;
  /** A move could not be completed. The search ends with the current depth. */
  fault(from: number, fault: PlayFault): void;
  /** For an observer with a twin in each worker: gives, as plain data, what it has seen since it was last asked. */
  takeReport?(): Report;
  /** Is given the reports of all the twins, in the order of the states that they cover. */
  absorb?(report: Report): void;
  /** All that it has absorbed, for a checkpoint. */
  snapshot?(): Snapshot<unknown>;
  /** Carries on from a snapshot's data, once its lists have been filled. */
  resume?(data: unknown): void;
}

/** A run of states at one depth. */
export interface Batch {
  readonly firstId: number;
  readonly count: number;
  /** At the depth limit, states are looked at but their moves are not made. */
  readonly isLastDepth: boolean;
  /** The packed states. Expanding adds the length of each one's records, then a record a move: a hash and a state. */
  readonly words: Int32Array;
}

export interface Expansion extends Batch {
  /** Fewer than `count` if the observer was satisfied. */
  readonly visited: number;
  readonly moves: number;
  /** Why the search cannot go past this depth. */
  readonly obstacle: 'fault' | 'depth-limit' | undefined;
  readonly report: unknown;
}

/** Makes every move of a batch of states under an observer's eye. */
export class Expander implements StepVisitor {
  private readonly width: number;
  private words: Int32Array = new Int32Array(0);
  private end = 0;
  private source = 0;
  private obstacle: Expansion['obstacle'] = undefined;

  constructor(
    private readonly model: Model,
    private readonly observer: Observer,
    private readonly allocate: (words: number) => Int32Array = (words) => new Int32Array(words),
  ) {
    this.width = model.codec.width;
  }

  expand(batch: Batch): Expansion {
    const firstRecord = batch.count * (this.width + 1);
    this.words = batch.words;
    this.end = firstRecord;
    this.obstacle = undefined;
    const visited = withoutRandomness(() => this.visitAll(batch));
    const moves = (this.end - firstRecord) / (this.width + 1);
    return {
      ...batch,
      words: this.words,
      visited,
      moves,
      obstacle: this.obstacle,
      report: this.observer.takeReport?.(),
    };
  }

  step(weight: number, isFirst: boolean): void {
    const { width, end } = this;
    if (end + width >= this.words.length) this.enlarge();
    const { words } = this;
    this.model.packCanonical(words, end + 1);
    this.model.reduction?.noteMove();
    words[end] = hashWords(words, end + 1, width);
    this.end = end + width + 1;
    this.observer.step(this.source, weight, isFirst);
  }

  fault(fault: PlayFault): void {
    this.observer.fault(this.source, fault);
    this.obstacle = 'fault';
  }

  private visitAll({ firstId, count, isLastDepth }: Batch): number {
    const { model, observer, width } = this;
    let index = 0;
    for (; index < count && !observer.isSatisfied; index++) {
      const id = firstId + index;
      const start = this.end;
      this.source = id;
      model.load(this.words, index * width);
      observer.state(id);
      const isOver = model.phase.ending !== undefined;
      if (!isOver && (isLastDepth ? this.countChoices() : model.expand(this)) === 0) observer.stuck(id);
      this.words[count * width + index] = isOver ? OVER : this.end - start;
      if (isLastDepth) model.reduction?.noteMoves();
      model.reduction?.checkImages(this.visitImage, this.imageWatcher);
    }
    return index;
  }

  // The claims are judged on a state's mirror images too, so they need not be symmetric themselves.
  private readonly visitImage = (): void => this.observer.state(this.source);

  private readonly imageWatcher: StepVisitor = {
    step: (weight, isFirst) => this.observer.step(this.source, weight, isFirst),
    fault: (fault) => this.fault(fault),
  };

  private countChoices(): number {
    const { length } = this.model.legalChoices();
    if (length > 0) this.obstacle = 'depth-limit';
    return length;
  }

  private enlarge(): void {
    const words = this.allocate(this.words.length * 2 + this.width);
    words.set(this.words);
    this.words = words;
  }
}
