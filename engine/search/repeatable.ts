import type { Model } from '../model/model.ts';
import { SpecError } from '../spec/errors.ts';
import { hashWords } from './state-set.ts';

export function notRepeatable(cause: string): SpecError {
  return new SpecError(
    `The game is not repeatable: ${cause}. Rules may read only the table, and chance must be a chance move.`,
  );
}

/** Runs some rules with `Math.random` out of their reach. */
export function withoutRandomness<Result>(work: () => Result): Result {
  const { random } = Math;
  Math.random = () => {
    throw notRepeatable('a rule called Math.random()');
  };
  try {
    return work();
  } finally {
    Math.random = random;
  }
}

/** A hash of every state that the loaded state leads to. */
export function successorPrint(model: Model): number {
  const { width } = model.codec;
  const words = new Int32Array(width + 1);
  const fold = (): void => {
    words[width] = hashWords(words, 0, width + 1) + 1;
  };
  model.expand({
    step() {
      model.pack(words, 0);
      fold();
    },
    fault: fold,
  });
  return words[width];
}
