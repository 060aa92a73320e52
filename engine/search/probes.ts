import type { Model } from '../model/model.ts';
import { type Expansion, OVER } from './expander.ts';
import { notRepeatable } from './repeatable.ts';
import { hashWords, type StateSet } from './state-set.ts';

/** The first states, and the first of each batch after them, are probed. */
const FIRST_STATES = 256;

const fold = (print: number, hash: number): number => (Math.imul(print, 31) + hash + 1) | 0;

/** Remembers where some states led, to find out later whether a rule keeps anything outside the table. */
export class Probes {
  private readonly prints = new Map<number, number>();

  constructor(
    private readonly model: Model,
    private readonly states: StateSet,
  ) {}

  /** Reads a batch whose records still hold hashes. */
  note({ words, firstId, count, visited, isLastDepth }: Expansion): void {
    const { width } = this.states;
    const probed = isLastDepth ? 0 : Math.min(visited, Math.max(1, FIRST_STATES - firstId));
    let at = count * (width + 1);
    for (let index = 0; index < probed; index++) {
      const length = words[count * width + index];
      if (length === OVER) continue;
      let print = 0;
      for (const end = at + length; at < end; at += width + 1) print = fold(print, words[at]);
      this.prints.set(firstId + index, print);
    }
  }

  expectRepeatable(): void {
    for (const [id, print] of this.prints) {
      if (this.printOf(id) !== print || this.printOf(id) !== print) {
        throw notRepeatable('the same state led to different moves at different times');
      }
    }
  }

  private printOf(id: number): number {
    const { model, states } = this;
    const words = new Int32Array(states.width);
    let print = 0;
    const step = (): void => {
      model.packCanonical(words, 0);
      print = fold(print, hashWords(words, 0, states.width));
    };
    model.load(states.wordsOf(id), states.offsetOf(id));
    model.expand({ step, fault() {} });
    return print;
  }
}
