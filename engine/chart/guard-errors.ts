// XState replaces an error from a move's guard with a new one, which loses its class and its place in the spec.
let thrown: unknown;

/** Runs a guard for XState, and remembers what it throws. */
export function notingErrors(guard: () => boolean): boolean {
  try {
    return guard();
  } catch (error) {
    thrown = error;
    throw error;
  }
}

/** Runs XState, and throws a guard's own error in place of XState's. */
export function withOwnErrors<Result>(work: () => Result): Result {
  thrown = undefined;
  try {
    return work();
  } catch (error) {
    throw thrown ?? error;
  }
}
