import { SpecError } from '../spec/errors.ts';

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
