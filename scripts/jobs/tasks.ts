import type { SamplingJob, SamplingResult } from '../../engine/check/sampling-job.ts';
import type { MatrixJob, MatrixJobResult } from '../../engine/matrix/job.ts';
import type { ProofJob, Proofs } from '../../engine/prove/raise.ts';
import type { Control } from '../../engine/search/control.ts';
import type { Runner } from '../../engine/search/jobs.ts';
import type { Job } from '../../engine/simulate/job.ts';
import type { Tally } from '../../engine/simulate/tally.ts';
import { InputError } from '../../engine/spec/errors.ts';
import type { Game } from '../../engine/spec/game.ts';
import { findGame, loadGames } from '../cli/config.ts';
import { describeFailure } from '../cli/failure.ts';

/** The kinds of job. Jobs and results are all plain JSON. */
interface Kinds {
  check: { job: SamplingJob; result: SamplingResult };
  matrix: { job: MatrixJob; result: MatrixJobResult };
  prove: { job: ProofJob; result: Proofs };
  simulate: { job: Job; result: Tally };
}

export type Kind = keyof Kinds;
export type JobOf<K extends Kind> = Kinds[K]['job'];
export type ResultOf<K extends Kind> = Kinds[K]['result'];
export type RunnerOf<K extends Kind> = Runner<JobOf<K>, ResultOf<K>>;

export interface Task<K extends Kind = Kind> {
  readonly kind: K;
  readonly job: JobOf<K>;
}

/** A job's result, or the line that tells why it has none. */
export type Reply<K extends Kind = Kind> = { readonly result: ResultOf<K> } | { readonly failure: string };

const LOADERS: { [K in Kind]: () => Promise<(game: Game, job: JobOf<K>, control: Control) => Promise<ResultOf<K>>> } = {
  check: async () => (await import('../../engine/check/sampling-job.ts')).runSamplingJob,
  matrix: async () => (await import('../../engine/matrix/job.ts')).runMatrixJob,
  prove: async () => (await import('../../engine/prove/raise.ts')).runProofJob,
  simulate: async () => (await import('../../engine/simulate/run.ts')).runJob,
};

/** The commands whose jobs may go to shards or a queue. */
export const SHARED_KINDS = ['check', 'matrix', 'simulate'] as const;
export type SharedKind = (typeof SHARED_KINDS)[number];

/** Loads the games and the code that a kind of job needs. */
export function prepare<K extends Kind>(kind: K, config: string | undefined): Promise<unknown> {
  return Promise.all([LOADERS[kind](), loadGames(config)]);
}

/** Runs a task in this thread. It changes nothing outside, so it is safe to run twice. */
export async function answer<K extends Kind>(
  { kind, job }: Task<K>,
  config: string | undefined,
  control: Control = {},
): Promise<Reply<K>> {
  try {
    const [run, games] = await Promise.all([LOADERS[kind](), loadGames(config)]);
    const freeMemory = (): number => process.availableMemory();
    return { result: await run(findGame(games, job.game), job, { freeMemory, ...control }) };
  } catch (error) {
    return { failure: describeFailure(error).replace(/^error: /, '') };
  }
}

/** A failure is already placed in its spec, so it is thrown as the kind of error that is shown as it stands. */
export function resultIn<K extends Kind>(reply: Reply<K>): ResultOf<K> {
  if ('failure' in reply) throw new InputError(reply.failure);
  return reply.result;
}
