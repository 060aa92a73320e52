import { readFileSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import writeFileAtomic from 'write-file-atomic';
import { InputError } from '../../engine/spec/errors.ts';

const MAX_FILE_MEGABYTES = 32;

function attempt<Result>(what: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    throw new InputError(`Cannot ${what}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
  }
}

export function readText(file: string): string {
  return attempt(`read ${file}`, () => {
    if (statSync(file).size > MAX_FILE_MEGABYTES * 2 ** 20)
      throw new Error(`it is larger than ${MAX_FILE_MEGABYTES} MB`);
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
  });
}

/** Writes the whole file or none of it. */
export function writeText(file: string, text: string): void {
  attempt(`write ${file}`, () => writeFileAtomic.sync(file, text));
}
