/**
 * The verifier, as functions that return data. Each takes a game and the rules to play it by.
 * @module rules-lawyer/verifier
 */
import { type CheckOptions, checkSettings, type Run } from './check/check.ts';
import { type Outcome, outcomeOf, overallClaims } from './check/outcome.ts';
import { planCheck, type Skipped } from './check/plan.ts';
import type { CompareOptions } from './compare/compare.ts';
import { disputesOver, type Judgement, judgeDispute } from './compare/dispute.ts';
import { scopesToCompare } from './compare/scopes.ts';
import { type Attempt, type FindOptions, findSituation } from './find/find.ts';
import { situationOf } from './find/situation.ts';
import { runMatrixJobs, witnessConflicts } from './matrix/matrix.ts';
import { type Matrix, mergeMatrix } from './matrix/merge.ts';
import { type MatrixRequest, planMatrix } from './matrix/plan.ts';
import { Referee } from './model/referee.ts';
import { resolveSettings, type Settings, type SettingsRequest } from './model/settings.ts';
import { type Odds, oddsOf, type Play } from './odds/odds.ts';
import type { ProofOptions } from './prove/prove.ts';
import { type ProofRun, proveSettings } from './prove/run.ts';
import type { Control } from './search/control.ts';
import { type JobRequest, jobOf } from './simulate/job.ts';
import { runJob } from './simulate/run.ts';
import { type Simulation, summarise } from './simulate/summary.ts';
import type { Game } from './spec/game.ts';

export type { CheckOptions, ClaimResult, Run, Verdict } from './check/check.ts';
export type { Judgement } from './compare/dispute.ts';
export { parseTrace, printTrace } from './files/trace-file.ts';
export type { Attempt } from './find/find.ts';
export type { Matrix } from './matrix/merge.ts';
export type { MoveEvent } from './model/playhouse.ts';
export type { Referee, WeightedEvent } from './model/referee.ts';
export type { Settings, SettingsRequest } from './model/settings.ts';
export type { Odds } from './odds/odds.ts';
export type { ProofRun } from './prove/run.ts';
export { replay, type Story } from './replay/replay.ts';
export type { Trace } from './replay/trace.ts';
export { formatStory } from './report/story.ts';
export type { Simulation } from './simulate/summary.ts';

/** What a check came to. */
export interface Checked extends Outcome {
  /** By id, each claim with its verdict over all the runs. */
  readonly claims: Readonly<Record<string, Run['claims'][number]>>;
  readonly runs: readonly Run[];
  readonly skipped: readonly Skipped[];
}

/** Do the claims hold? With no scope named, it runs the game's default scopes. */
export async function check(game: Game, rules: SettingsRequest = {}, options: CheckOptions = {}): Promise<Checked> {
  const { scopes, skipped } = planCheck(game, rules, options.engine);
  const runs: Run[] = [];
  for (const settings of scopes) runs.push(await checkSettings(game, settings, options));
  const claims = Object.fromEntries(overallClaims(runs).map((claim) => [claim.id, claim]));
  return {
    ...outcomeOf(runs, rules.scope === undefined && options.engine !== 'graph', skipped),
    claims,
    runs,
    skipped,
  };
}

/** Which claims hold for certain? The scope is `printed` unless named. */
export async function prove(
  game: Game,
  rules: SettingsRequest = {},
  options: CheckOptions & ProofOptions = {},
): Promise<ProofRun> {
  return proveSettings(game, resolveSettings(game, rules), options);
}

/** Can this situation arise? The scope is `printed` unless named. */
export async function find(
  game: Game,
  condition: string,
  rules: SettingsRequest = {},
  options: FindOptions = {},
): Promise<Attempt> {
  const settings = resolveSettings(game, rules);
  const attempts = await findSituation(game, settings, situationOf(game, settings, condition), options);
  return attempts[attempts.length - 1];
}

/** What is the shortest game in which two readings of a ruling differ? */
export async function compare(
  game: Game,
  ruling: string,
  readings: readonly [string, string],
  rules: SettingsRequest = {},
  options: CompareOptions = {},
): Promise<Judgement> {
  return judgeDispute(game, disputesOver(game, rules, ruling, readings)[0], options);
}

/** Which combinations of readings are consistent? It takes every pair, in the smallest scope unless one is named. */
export async function matrix(
  game: Game,
  rules: SettingsRequest = {},
  options: Partial<MatrixRequest> & Control = {},
): Promise<Matrix> {
  const plan = await planMatrix(game, smallestUnlessNamed(game, rules), { extent: 'pairs', ...options });
  return witnessConflicts(game, mergeMatrix(plan, await runMatrixJobs(game, plan, options)), options);
}

/** What are the exact chances? It solves the smallest scope unless one is named. */
export async function odds(game: Game, play: Play, rules: SettingsRequest = {}, options: Control = {}): Promise<Odds> {
  return oddsOf(game, smallestUnlessNamed(game, rules), play, options);
}

/** What happens over many games? The scope is `printed` unless named. */
export async function simulate(
  game: Game,
  rules: SettingsRequest = {},
  options: JobRequest & Pick<Control, 'signal'> = {},
): Promise<Simulation> {
  const job = jobOf(game, resolveSettings(game, rules), options);
  return summarise(game, job, await runJob(game, job, options));
}

/** The game as a plain XState machine, with a list of the legal moves in any of its snapshots. */
export function refereeOf(game: Game, rules: SettingsRequest = {}): Referee {
  return new Referee(game, resolveSettings(game, rules));
}

function smallestUnlessNamed(game: Game, rules: SettingsRequest): Settings {
  return resolveSettings(game, { ...rules, scope: rules.scope ?? scopesToCompare(game)[0] });
}
