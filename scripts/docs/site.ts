import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GENERATED } from '../../engine/docs/shelf.ts';
import { InputError } from '../../engine/spec/errors.ts';
import { makeFolder } from '../cli/disk.ts';
import { renderPages, type Sources } from './pages.ts';

/** Marks a folder as one that a build may empty. */
const MARK = '.rules-lawyer-site';
const OTHERS = { Table: 'table/index.html', Reference: 'reference/index.html' };

export function expectSiteFolder(folder: string): void {
  makeFolder(folder);
  if (!existsSync(join(folder, MARK)) && readdirSync(folder).length > 0)
    throw new InputError(`${folder} holds other files, and a site replaces all that is in its folder. Choose another.`);
}

/** Builds the whole site afresh, and gives the links that lead nowhere. */
export async function buildSite(folder: string, sources: Omit<Sources, 'others'>, config?: string): Promise<string[]> {
  const { files, broken } = renderPages({ ...sources, others: OTHERS });
  expectSiteFolder(folder);
  // A published site's folder may be a repository of its own.
  for (const name of readdirSync(folder)) if (!name.startsWith('.')) rmSync(join(folder, name), { recursive: true });
  writeFileSync(join(folder, MARK), `${GENERATED}\n`);
  for (const [path, content] of files) {
    makeFolder(dirname(join(folder, path)));
    writeFileSync(join(folder, path), content);
  }
  const [{ buildTable }, { buildReference }] = await Promise.all([
    import('../table/build.ts'),
    import('./reference.ts'),
  ]);
  await buildTable(config, join(folder, 'table'));
  await buildReference(join(folder, 'reference'));
  return broken;
}
