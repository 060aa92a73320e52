import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { relative } from 'node:path';
import { InputError } from '../../engine/spec/errors.ts';

/** One commit of a repository. It is only ever read from git's objects. */
export interface Revision {
  readonly root: string;
  readonly commit: string;
  /** By path from the root, the id of each file's contents. */
  readonly blobs: ReadonlyMap<string, string>;
}

function tryGit(folder: string, words: readonly string[]): { output?: string; complaint: string } {
  const { status, stdout, stderr, error } = spawnSync('git', words, {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  if (error) throw new InputError(`Cannot run git: ${error.message}.`);
  return { output: status === 0 ? stdout : undefined, complaint: stderr.trim().split('\n')[0] };
}

export function git(folder: string, ...words: string[]): string {
  const { output, complaint } = tryGit(folder, words);
  if (output === undefined) throw new InputError(`git ${words[0]} failed in ${folder}: ${complaint}`);
  return output;
}

export function pathIn({ root }: Revision, file: string): string {
  return relative(root, file).replaceAll('\\', '/');
}

/** Finds a revision of the repository that holds a folder. */
export function openRevision(folder: string, name: string): Revision {
  const { output: top, complaint } = tryGit(folder, ['rev-parse', '--show-toplevel']);
  if (top === undefined)
    throw new InputError(`diff needs the config to be in a git repository. git says: ${complaint}`);
  const root = realpathSync(top.trimEnd());
  const commit = tryGit(root, [
    'rev-parse',
    '--verify',
    '--quiet',
    '--end-of-options',
    `${name}^{commit}`,
  ]).output?.trim();
  if (commit === undefined) {
    throw new InputError(
      git(root, 'rev-parse', '--is-shallow-repository').trim() === 'true'
        ? `This clone is shallow, and has no revision ${name}. Run "git fetch --unshallow", or give actions/checkout "fetch-depth: 0".`
        : `There is no revision ${name}. Check its spelling with "git log --oneline --all", or get it with "git fetch".`,
    );
  }
  const entries = git(root, 'ls-tree', '-r', '-z', commit).matchAll(/\d+ blob (\w+)\t([^\0]+)\0/g);
  return { root, commit, blobs: new Map([...entries].map(([, blob, path]) => [path, blob])) };
}
