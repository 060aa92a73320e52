import { accessSync, constants } from 'node:fs';
import { dirname } from 'node:path';
import { counted } from '../../engine/report/words.ts';
import { InputError } from '../../engine/spec/errors.ts';
import { attempt, writeText } from '../cli/disk.ts';
import type { Flags, Shard } from '../cli/flags.ts';
import { UNFINISHED } from '../cli/status.ts';
import { note, print, terminalControl } from '../cli/terminal.ts';
import { codeFingerprint } from '../workers/fingerprint.ts';
import { digestOf } from './digest.ts';
import { printShard, type ShardFile } from './shard-file.ts';
import type { JobOf, ResultOf, RunnerOf, SharedKind } from './tasks.ts';

const shardOfJob = (index: number, shards: number): number => (index % shards) + 1;

/** Runs every n-th job, and writes the results to `--save`, or else to standard output. */
export async function runShard<K extends SharedKind>(
  kind: K,
  jobs: readonly JobOf<K>[],
  shard: Shard,
  { config, save }: Flags,
  runnerOf: (count: number) => RunnerOf<K>,
): Promise<void> {
  if (jobs.length === 0) throw new InputError('--shard shares out sampling, and no scope of this check is sampled.');
  if (save !== undefined) attempt(`write ${save}`, () => accessSync(dirname(save), constants.W_OK));
  const code = await codeFingerprint(config);
  const own = jobs.filter((_, index) => shardOfJob(index, shard.of) === shard.number);
  const name = `Shard ${shard.number}/${shard.of}`;
  const control = terminalControl(name);
  const results: Record<string, unknown> = {};
  let done = 0;
  for await (const result of runnerOf(own.length)(own, control)) {
    // What comes after an interrupt may be only a part of its job.
    if (control.signal?.aborted) break;
    results[digestOf(own[done++])] = result;
  }
  const typed = process.argv.slice(2);
  const words = typed[0] === kind ? typed.slice(1) : typed;
  const text = printShard({ command: kind, words, shard, code, plan: digestOf(jobs.map(digestOf)), results });
  if (save === undefined) print([text]);
  else writeText(save, `${text}\n`);
  const extent = done < own.length ? 'was interrupted after' : 'ran';
  note(`${name} ${extent} ${done} of the ${counted(jobs.length, 'job')}. For the answer, merge the shards.`);
  if (done < own.length) process.exitCode = UNFINISHED;
}

/** The runner that looks each result up in some shard files, once it is sure that they are of these very jobs. */
export function savedRunner<K extends SharedKind>(jobs: readonly JobOf<K>[], files: readonly ShardFile[]): RunnerOf<K> {
  const digests = jobs.map(digestOf);
  const [{ path, plan, shard }] = files;
  if (plan !== digestOf(digests))
    throw new InputError(`${path} was made with other cards, house rules or a position than its command finds here.`);
  const results = new Map(files.flatMap((file) => Object.entries(file.results)));
  const lacking = digests.flatMap((digest, index) => (results.has(digest) ? [] : shardOfJob(index, shard.of)));
  const names = [...new Set(lacking)].sort((left, right) => left - right).map((number) => `${number}/${shard.of}`);
  if (names.length > 0) note(`Missing, in whole or in part: shard ${names.join(', ')}.`);
  return async function* (some) {
    for (const job of some) yield results.get(digestOf(job)) as ResultOf<K> | undefined;
  };
}

/** Refuses files that are not all of one command, made with the spec that is here. */
export async function expectOneRun(files: readonly ShardFile[], config: string | undefined): Promise<void> {
  const code = await codeFingerprint(config);
  for (const file of files) {
    if (file.code !== code)
      throw new InputError(
        `${file.path} was made with another spec or version of rules-lawyer. Merge with the same code and --config.`,
      );
    if (file.plan !== files[0].plan)
      throw new InputError(`${files[0].path} and ${file.path} are shards of different commands.`);
  }
}
