import nodeModule from 'node:module';
import { InputError } from '../../engine/spec/errors.ts';
import type { Config, Game } from '../../engine/spec/game.ts';
import { pathIn, type Revision } from './git.ts';
import { urlAt } from './spec-files.ts';

/** The games that a config listed in a revision, running on today's engine. With no config there, there were none. */
export async function gamesAt(revision: Revision, config: string): Promise<readonly Game[]> {
  if (!revision.blobs.has(pathIn(revision, config))) return [];
  const { registerHooks } = nodeModule as { registerHooks?(hooks: object): void };
  if (registerHooks) {
    const { initialize, resolve, load } = await import('./revision-hooks.ts');
    initialize(revision);
    registerHooks({ resolve, load });
  } else nodeModule.register('./revision-hooks.ts', import.meta.url, { data: revision });
  try {
    return ((await import(urlAt(revision, config))).default as Config).games;
  } catch (error) {
    const cause = (error as Error).message.replace(/\.$/, '');
    throw new InputError(`The specs of ${revision.commit.slice(0, 7)} do not load: ${cause}. Choose a later base.`);
  }
}
