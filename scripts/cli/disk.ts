import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import writeFileAtomic from 'write-file-atomic';
import { decodeText, MAX_FILE_MEGABYTES } from '../../engine/files/text.ts';
import { InputError } from '../../engine/spec/errors.ts';

/** Does something on disk, and turns a failure into one line. */
export function attempt<Result>(what: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    throw new InputError(`Cannot ${what}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
  }
}

export function readText(file: string, megabytes: number = MAX_FILE_MEGABYTES): string {
  return attempt(`read ${file}`, () => {
    if (statSync(file).size > megabytes * 2 ** 20) throw new Error(`it is larger than ${megabytes} MB`);
    return decodeText(readFileSync(file));
  });
}

export function makeFolder(folder: string): void {
  attempt(`make the folder ${folder}`, () => mkdirSync(folder, { recursive: true }));
}

/** Writes the whole file or none of it. */
export function writeText(file: string, text: string): void {
  attempt(`write ${file}`, () => writeFileAtomic.sync(file, text));
}

/** As `writeText`, for a file that people go on to edit: one that differs is never written over. */
export function writeNewText(file: string, text: string): void {
  if (existsSync(file) && !attempt(`read ${file}`, () => readFileSync(file).equals(Buffer.from(text))))
    throw new InputError(`${file} already exists, and may hold your edits. Remove it, or choose another name.`);
  writeText(file, text);
}
