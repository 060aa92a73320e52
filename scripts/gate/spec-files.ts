import { isAbsolute, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { InputError } from '../../engine/spec/errors.ts';
import type { Game } from '../../engine/spec/game.ts';
import { git, pathIn, type Revision } from './git.ts';

const ENGINE = fileURLToPath(new URL('../../engine/', import.meta.url));

/** Whether a file is the repository's own, and no part of the verifier or of a package. */
export function isSpecFile(revision: Revision, file: string): boolean {
  const path = pathIn(revision, file);
  return !file.startsWith(ENGINE) && !isAbsolute(path) && !/^\.\.\/|(^|\/)node_modules\//.test(path);
}

export function urlAt({ commit }: Revision, file: string): string {
  return `${pathToFileURL(file).href}?revision=${commit}`;
}

/** By spec file that a config loads today, the spec files that it imports. Paths start at the repository's root. */
async function importsOf(revision: Revision, config: string): Promise<Map<string, string[]>> {
  const { metafile } = await build({
    entryPoints: [config],
    absWorkingDir: revision.root,
    tsconfig: fileURLToPath(new URL('../../tsconfig.json', import.meta.url)),
    external: ['xstate'],
    bundle: true,
    write: false,
    metafile: true,
    format: 'esm',
    platform: 'node',
    logLevel: 'silent',
  });
  const isOwn = (path: string): boolean =>
    Object.hasOwn(metafile.inputs, path) && isSpecFile(revision, resolve(revision.root, path));
  const inputs = Object.entries(metafile.inputs).filter(([path]) => isOwn(path));
  const reader = inputs.find(([, { imports }]) => imports.some(({ path }) => /^(node:)?(fs|module)(\/|$)/.test(path)));
  if (reader)
    throw new InputError(`${reader[0]} reads files itself, so diff cannot give it those of the base. Import the data.`);
  return new Map(inputs.map(([path, { imports }]) => [path, imports.map((own) => own.path).filter(isOwn)]));
}

/** By game, the files that it may depend on and that differ from the revision's. With none, it cannot have changed. */
export async function editedFiles(
  revision: Revision,
  config: string,
  games: readonly Game[],
): Promise<Map<string, string[]>> {
  const imports = await importsOf(revision, config);
  const paths = [...imports.keys()];
  const blobs = git(revision.root, 'hash-object', '--', ...paths).split('\n');
  const edited = paths.filter((path, index) => revision.blobs.get(path) !== blobs[index]);
  const owned = new Map(games.map((game) => [game, new Set<string>()]));
  for (const path of imports.get(pathIn(revision, config))?.filter((own) => !own.endsWith('.json')) ?? []) {
    const exported = Object.values(await import(pathToFileURL(resolve(revision.root, path)).href));
    for (const [game, files] of owned) if (exported.includes(game)) files.add(path);
  }
  for (const files of owned.values())
    for (const path of files) for (const next of imports.get(path) ?? []) files.add(next);
  // A file that is no game's own, as the config is, may bear on any of them.
  const isShared = (path: string): boolean => [...owned.values()].every((files) => !files.has(path));
  return new Map(
    [...owned].map(([{ id }, files]) => [
      id,
      edited.filter((path) => files.size === 0 || files.has(path) || isShared(path)),
    ]),
  );
}
