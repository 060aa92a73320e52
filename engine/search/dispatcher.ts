import type { Model } from '../model/model.ts';
import { type Batch, Expander, type Expansion, type Observer } from './expander.ts';
import type { StateSet } from './state-set.ts';

/** Large enough to be worth a message, and small enough that its moves stay in the cache. */
const BATCH_STATES = 2048;
/** How many batches this thread may have finished ahead of one that a worker still has. */
const MAX_AHEAD = 16;

/** Workers that expand batches, each with its own copy of the model and the observer. */
export interface Crew {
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
      for (let back = crew?.receive(); back; back = crew?.receive()) ready.set(back.firstId, back);
      // The last batch of a depth stays here, so that this thread is not left waiting for it.
      while (this.cutUpTo + BATCH_STATES < depthEnd && crew?.hasRoom(this.states.size - next))
        crew.send(this.cut(depthEnd, isLastDepth));
      if (ready.has(next) || this.cutUpTo === depthEnd || ready.size >= MAX_AHEAD) break;
      const batch = this.cut(depthEnd, isLastDepth);
      ready.set(batch.firstId, this.expander.expand(batch));
    }
    const expansion = ready.get(next);
    ready.delete(next);
    this.inUse = expansion?.words;
    return expansion;
  }

  private cut(depthEnd: number, isLastDepth: boolean): Batch {
    const { width, rows } = this.states;
    const firstId = this.cutUpTo;
    const count = Math.min(BATCH_STATES, depthEnd - firstId);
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
