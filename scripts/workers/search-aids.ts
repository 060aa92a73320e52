import { createHash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { SearchOptions } from '../../engine/check/by-search.ts';
import type { Flags } from '../cli/flags.ts';
import { SearchCrew } from './search-crew.ts';

/** One thread takes every state in, and cannot keep up with many more than this. */
const MAX_DEFAULT_WORKERS = 8;
const DEFAULT_CHECKPOINT_SECONDS = 10;

/** How many threads are to work, counting this one. */
export function workerCount({ workers }: Pick<Flags, 'workers'>): number {
  return workers ?? Math.min(availableParallelism(), MAX_DEFAULT_WORKERS);
}

/** The workers and checkpoints that the flags ask for. `clear` removes the checkpoints once they are not needed. */
export function searchAids(flags: Flags): Pick<SearchOptions, 'crewFor' | 'checkpointsFor'> & { clear(): void } {
  const { checkpoint, checkpointEvery = DEFAULT_CHECKPOINT_SECONDS, config } = flags;
  const helpers = workerCount(flags) - 1;
  const folders: { remove(): void }[] = [];
  return {
    crewFor: helpers > 0 ? (task) => new SearchCrew(helpers, config, task) : undefined,
    checkpointsFor:
      checkpoint === undefined
        ? undefined
        : async (task) => {
            const [{ CheckpointFolder }, { codeFingerprint }] = await Promise.all([
              import('./checkpoint-folder.ts'),
              import('./fingerprint.ts'),
            ]);
            const rules = createHash('sha256')
              .update(JSON.stringify([await codeFingerprint(config), task]))
              .digest('hex');
            const name = encodeURIComponent(`${task.game}.${task.settings.scope}.checkpoint`);
            const folder = new CheckpointFolder(join(checkpoint, name), rules, checkpointEvery);
            folders.push(folder);
            return folder;
          },
    clear(): void {
      for (const folder of folders) folder.remove();
    },
  };
}
