import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GENERATED, PICTURES } from '../../engine/docs/shelf.ts';
import { InputError } from '../../engine/spec/errors.ts';
import { makeFolder, writeText } from '../cli/disk.ts';

/** A file that is not as it would be generated. One with no `text` is no longer generated at all. */
export interface Change {
  readonly path: string;
  readonly state: 'missing' | 'out of date' | 'left over';
  readonly text?: string;
}

/** Git may check files out with Windows line ends. */
const readLines = (path: string): string => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
const isGenerated = (path: string): boolean => readLines(path).split('\n', 2).join().includes(GENERATED);

function filesIn(folder: string): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isFile()).map(({ name }) => join(folder, name));
}

/** How some folders differ from the files, by path, that should be all that is generated in them. */
export function changesTo(folders: readonly string[], files: ReadonlyMap<string, string>): Change[] {
  const stale = [...files].flatMap(([path, text]): Change[] => {
    if (!existsSync(path)) return [{ path, state: 'missing', text }];
    return readLines(path) === text ? [] : [{ path, state: 'out of date', text }];
  });
  const leftOver = folders
    .flatMap((folder) => [...filesIn(folder), ...filesIn(join(folder, PICTURES))])
    .filter((path) => !files.has(path) && /\.(md|svg|html)$/.test(path) && isGenerated(path));
  return [...stale, ...leftOver.sort().map((path): Change => ({ path, state: 'left over' }))];
}

/** Makes all of the changes, or none if one would overwrite a file that somebody wrote. */
export function applyChanges(changes: readonly Change[]): void {
  const written = changes.find(({ path, state }) => state === 'out of date' && !isGenerated(path));
  if (written)
    throw new InputError(`${written.path} was not generated, and may hold your work. Move it, or give --out.`);
  for (const { path, text } of changes) {
    if (text === undefined) rmSync(path);
    else {
      makeFolder(dirname(path));
      writeText(path, text);
    }
  }
}
