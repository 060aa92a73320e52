import type { Flags } from '../cli/flags.ts';
import { workerCount } from '../workers/search-aids.ts';
import { Pool } from './pool.ts';
import type { ShardFile } from './shard-file.ts';
import type { JobOf, RunnerOf, SharedKind } from './tasks.ts';

/**
 * What runs a command's jobs, as its flags ask: threads, a queue, or the saved shards of a `merge`. `jobs` are all
 * that the command will ask for. Under `--shard` it runs and saves its share, and gives undefined: the command is done.
 */
export async function runnerFor<K extends SharedKind>(
  kind: K,
  jobs: readonly JobOf<K>[],
  flags: Flags & { readonly merged?: readonly ShardFile[] },
): Promise<RunnerOf<K> | undefined> {
  const { config, merged, queue, shard } = flags;
  if (merged) return (await import('./shards.ts')).savedRunner<K>(jobs, merged);
  if (queue !== undefined) return (await import('./queue.ts')).queueRunner(kind, queue, config);
  const inThreads = (count: number): RunnerOf<K> => {
    const pool = new Pool(kind, config, workerCount(flags), count);
    return (some, control) => pool.run(some, control);
  };
  if (!shard) return inThreads(jobs.length);
  await (await import('./shards.ts')).runShard(kind, jobs, shard, flags, inThreads);
  return undefined;
}
