/** Something that the user asked for cannot be done. The message is one line and names the cause. */
export class InputError extends Error {
  override name = 'InputError';
}

/** A game's spec is at fault, so no verdict about it can be trusted. */
export class SpecError extends Error {
  override name = 'SpecError';

  /** `trail` is the keys or quoted names that lead to the fault in the spec's source, where no stack does. */
  constructor(
    message: string,
    readonly trail: readonly string[] = [],
  ) {
    super(message);
  }
}

/** The error for a name that is not among the valid ones. */
export function unknownName(what: string, name: string, valid: readonly string[]): InputError {
  const choices = valid.length > 0 ? `Choose from: ${valid.join(', ')}` : 'There are none';
  return new InputError(`Unknown ${what} ${JSON.stringify(name)}. ${choices}.`);
}
