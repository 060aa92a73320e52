import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { cli, scratchFolder } from './cli.ts';

export const TOYS = ['--config', 'test/support/toys.config.ts'];

/** Runs a command on the toy games. `words` are split at spaces, and `more` are passed as they are. */
export const onToys = (words, ...more) => cli([...words.split(' '), ...more, ...TOYS]);

/** A scratch file, which exists only if it is given some text. */
export function scratchFile(name, text) {
  const path = join(scratchFolder(), name);
  if (text !== undefined) writeFileSync(path, text);
  return path;
}

/** Bad input gets exit status 2 and one line. */
export function expectRefusal({ status, stdout, stderr }, message) {
  expect(stderr).toMatch(message);
  expect({ status, stdout, lines: stderr.trimEnd().split('\n').length }).toEqual({ status: 2, stdout: '', lines: 1 });
}
