import { InputError } from '../spec/errors.ts';

export function impossible(reason: string): InputError {
  return new InputError(`The position is impossible: ${reason}`);
}
