import type { Control } from './control.ts';

const MAX_PARTS = 256;

/**
 * Runs independent jobs somewhere, and gives their results in the jobs' order. A job that nobody ran gives
 * undefined. After an interrupt it may end early, and a caller that has seen enough may leave at any point.
 */
export type Runner<Job, Result> = (jobs: readonly Job[], control: Control) => AsyncIterable<Result | undefined>;

/** The control of one job among several, whose progress says which it is. */
export function controlOfPart(control: Control, index: number, count: number): Control {
  return { ...control, progress: (text) => control.progress?.(`part ${index + 1} of ${count}, ${text}`) };
}

/** The runner that runs each job here, one after another. */
export function inTurn<Job, Result>(run: (job: Job, control: Control) => Promise<Result>): Runner<Job, Result> {
  return async function* (jobs, control) {
    for (const [index, job] of jobs.entries()) {
      yield await run(job, controlOfPart(control, index, jobs.length));
      if (control.signal?.aborted) return;
    }
  };
}

/** The results that there are. */
export async function collect<Result>(results: AsyncIterable<Result | undefined>): Promise<Result[]> {
  const collected: Result[] = [];
  for await (const result of results) if (result !== undefined) collected.push(result);
  return collected;
}

/**
 * Cuts a run of numbered games into at most so many of nearly equal size, which together play the same games.
 * Each part has to be set up, so by default their number grows more slowly than their size.
 */
export function partsOf<Job extends { readonly first: number; readonly games: number }>(
  job: Job,
  parts: number = Math.min(Math.ceil(Math.sqrt(job.games) / 2), MAX_PARTS),
): Job[] {
  const count = Math.min(parts, job.games);
  const startOf = (part: number): number => Math.floor((job.games * part) / count);
  return Array.from({ length: count }, (_, part) => ({
    ...job,
    first: job.first + startOf(part),
    games: startOf(part + 1) - startOf(part),
  }));
}
