import type { Model } from '../model/model.ts';
import { type Batch, Expander, type Expansion, type Observer } from './expander.ts';
import type { StateSet } from './state-set.ts';

/** Large enough to be worth a message, and small enough that its moves stay in the cache. */
const BATCH_STATES = 2048;
/** Batches shrink to this near the end of a depth, so that the threads finish it together. */
const LAST_BATCH_STATES = 256;
const BATCHES_IN_THE_REST = 8;
/** How many batches this thread may have finished ahead of one that a worker still has. */
const MAX_AHEAD = 16;

/** Workers that expand batches, each with its own copy of the model and the observer. */
export interface Crew {
  readonly size: number;
  /** Whether a worker has room for a batch. A crew decides when to start by how many states are `waiting`. */
  hasRoom(waiting: number): boolean;
  send(batch: Batch): void;
  /** Any one batch that has come back. */
  receive(): Expansion | undefined;
  /** Resolves once `receive` may have something. */
  arrival(): Promise<void>;
}

/** Memory that a worker can be handed without a copy. */
export const sharedWords = (length: number): Int32Array => new Int32Array(new SharedArrayBuffer(length * 4));

/** Cuts a depth into batches, has each expanded here or by a worker, and gives them back in order. */
export class Dispatcher {
  crew: Crew | undefined = undefined;
  private readonly expander: Expander;
  private readonly ready = new Map<number, Expansion>();
  private readonly spare: Int32Array[] = [];
  private inUse: Int32Array | undefined = undefined;
  private cutUpTo = 0;
  /** How many states the crew holds. */
  private sent = 0;

  constructor(
    model: Model,
    observer: Observer,
    private readonly states: StateSet,
  ) {
    this.expander = new Expander(model, observer, (length) => this.allocate(length));
  }

  /** The batch that starts at `next`, which is valid until the next call, or undefined if there is only waiting to do. */
  next({ next, depthEnd }: { next: number; depthEnd: number }, isLastDepth: boolean): Expansion | undefined {
    const { crew, ready } = this;
    if (this.inUse) this.spare.push(this.inUse);
    this.cutUpTo = Math.max(this.cutUpTo, next);
    for (;;) {
      for (let back = crew?.receive(); back; back = crew?.receive()) {
        ready.set(back.firstId, back);
        this.sent -= back.count;
      }
      while (crew?.hasRoom(this.states.size - next) && this.hasEnoughLeft(depthEnd, crew)) {
        const batch = this.cut(depthEnd, isLastDepth);
        this.sent += batch.count;
        crew.send(batch);
      }
      if (ready.has(next) || this.cutUpTo === depthEnd || ready.size >= MAX_AHEAD) break;
      const batch = this.cut(depthEnd, isLastDepth);
      ready.set(batch.firstId, this.expander.expand(batch));
    }
    const expansion = ready.get(next);
    ready.delete(next);
    this.inUse = expansion?.words;
    return expansion;
  }

  /** Whether this thread would keep as much of the depth as each worker holds, and so not be left waiting. */
  private hasEnoughLeft(depthEnd: number, { size }: Crew): boolean {
    return depthEnd - this.cutUpTo > LAST_BATCH_STATES + this.sent / size;
  }

  /** The cuts depend on the search alone, so that one which ends early has the same counts with any crew. */
  private cut(depthEnd: number, isLastDepth: boolean): Batch {
    const { width, rows } = this.states;
    const firstId = this.cutUpTo;
    const rest = depthEnd - firstId;
    const count = Math.min(rest, BATCH_STATES, Math.max(LAST_BATCH_STATES, Math.floor(rest / BATCHES_IN_THE_REST)));
    const room = count * (width + 1) * 4;
    const used = this.spare.pop();
    const words = used && used.length >= room ? used : this.allocate(room);
    this.cutUpTo += count;
    let at = 0;
    for (const span of rows.spans(firstId, this.cutUpTo)) {
      words.set(span, at);
      at += span.length;
    }
    return { firstId, count, isLastDepth, words };
  }

  private allocate(length: number): Int32Array {
    return this.crew ? sharedWords(length) : new Int32Array(length);
  }
}
