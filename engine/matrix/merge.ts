import type { Settings } from '../model/settings.ts';
import type { Trace } from '../replay/trace.ts';
import type { Stop } from '../search/control.ts';
import { type Combination, wordsOf } from './combination.ts';
import type { MatrixJobResult } from './job.ts';
import type { Extent, MatrixPlan } from './plan.ts';

/** Some readings that break a claim together, although no part of them does. */
export interface Conflict {
  /** Empty if the readings in force break it by themselves. */
  readonly readings: Combination;
  readonly claim: string;
  /** How many of the combinations hold these readings and break the claim. */
  readonly combinations: number;
  /** The readings, as `ruling=reading`, any one of which keeps the claim when added, and breaks no other. */
  readonly mendedBy: readonly string[];
  /** A shortest game that breaks it, once `witnessConflicts` has found one. */
  readonly trace?: Trace;
}

/** What a matrix comes to. Each combination is counted as one of `consistent`, `broken` and `unfinished`. */
export interface Matrix {
  readonly game: string;
  readonly scope: string;
  readonly extent: Extent;
  /** Whether every combination was checked in full. */
  readonly complete: boolean;
  readonly combinations: number;
  readonly consistent: number;
  readonly broken: number;
  readonly unfinished: number;
  /** Why some jobs were cut short. */
  readonly stops: readonly Stop[];
  /** The jobs that have no result. */
  readonly missingJobs: readonly number[];
  /** Fewest readings first. */
  readonly conflicts: readonly Conflict[];
  /** The rulings whose readings never disagreed in this scope, which therefore says nothing about them. */
  readonly idleRulings: readonly string[];
  /** The sum of each job's distinct states. */
  readonly states: number;
  readonly claims: readonly string[];
  readonly settings: Settings;
}

/** One combination, and what is known of it. */
export interface Row {
  readonly readings: Combination;
  readonly breaks: string[];
  isChecked: boolean;
}

/** A row for every combination of a plan. Results may come in any order, twice, or not at all. */
export function rowsOf({ jobs }: MatrixPlan, results: readonly MatrixJobResult[]): Row[] {
  return jobs.flatMap((job) => {
    const rows: Row[] = job.combinations.map((readings) => ({ readings, breaks: [], isChecked: false }));
    const result = bestResult(results, job.index);
    if (!result) return rows;
    const unfinished = new Set(result.unfinished);
    for (const [place, row] of rows.entries()) row.isChecked = !unfinished.has(place);
    for (const claim of job.claims) for (const place of result.violators[claim] ?? []) rows[place].breaks.push(claim);
    return rows;
  });
}

function bestResult(results: readonly MatrixJobResult[], index: number): MatrixJobResult | undefined {
  const own = results.filter((result) => result.index === index);
  return own.find(({ stopped }) => !stopped) ?? own[0];
}

/** Reduces the results of a plan's jobs to minimal conflicts. A job with no result is unfinished. */
export function mergeMatrix(plan: MatrixPlan, results: readonly MatrixJobResult[]): Matrix {
  const { game, extent, settings, jobs } = plan;
  const rows = rowsOf(plan, results);
  const used = jobs.flatMap(({ index }) => bestResult(results, index) ?? []);
  const complete = rows.every(({ isChecked }) => isChecked);
  const broken = rows.filter(({ breaks }) => breaks.length > 0).length;
  const consistent = rows.filter(({ breaks, isChecked }) => isChecked && breaks.length === 0).length;
  return {
    game,
    scope: settings.scope,
    extent,
    complete,
    combinations: rows.length,
    consistent,
    broken,
    unfinished: rows.length - consistent - broken,
    stops: [...new Set(used.flatMap(({ stopped }) => stopped ?? []))],
    missingJobs: jobs.map(({ index }) => index).filter((index) => !used.some((result) => result.index === index)),
    conflicts: conflictsIn(rows, jobs[0].claims),
    idleRulings: complete ? idleRulingsOf(plan, used) : [],
    states: used.reduce((sum, { states }) => sum + states, 0),
    claims: jobs[0].claims,
    settings,
  };
}

/** A job in which a ruling does not vary cannot tell, so only a ruling that varies within some job can be idle. */
function idleRulingsOf({ rulings, jobs }: MatrixPlan, results: readonly MatrixJobResult[]): string[] {
  const variesIn = (id: string, { combinations }: MatrixPlan['jobs'][number]): boolean =>
    combinations.some((readings) => readings[id] !== combinations[0][id]);
  return rulings.filter(
    (id) =>
      !results.some(({ disagreed }) => disagreed.includes(id)) &&
      jobs.every((job) => variesIn(id, job) || !(id in job.combinations[0])),
  );
}

const sizeOf = ({ readings }: { readings: Combination }): number => Object.keys(readings).length;

function holds({ readings }: Row, part: Combination): boolean {
  for (const id in part) if (readings[id] !== part[id]) return false;
  return true;
}

function conflictsIn(rows: readonly Row[], claims: readonly string[]): Conflict[] {
  const bySize: Row[][] = [];
  for (const row of rows) {
    bySize[sizeOf(row)] ??= [];
    bySize[sizeOf(row)].push(row);
  }
  const conflicts = claims.flatMap((claim) => {
    const breakers = bySize.flat().filter(({ breaks }) => breaks.includes(claim));
    const minimal: Row[] = [];
    for (const row of breakers) if (!minimal.some(({ readings }) => holds(row, readings))) minimal.push(row);
    return minimal.map((row) => ({
      readings: row.readings,
      claim,
      combinations: breakers.filter((breaker) => holds(breaker, row.readings)).length,
      mendedBy: mendersOf(row, claim, bySize[sizeOf(row) + 1] ?? []),
    }));
  });
  return conflicts.sort((left, right) => sizeOf(left) - sizeOf(right));
}

function mendersOf(row: Row, claim: string, oneLarger: readonly Row[]): string[] {
  const own = wordsOf(row.readings);
  return oneLarger
    .filter((larger) => larger.isChecked && holds(larger, row.readings))
    .filter(({ breaks }) => breaks.every((broken) => broken !== claim && row.breaks.includes(broken)))
    .flatMap(({ readings }) => wordsOf(readings).filter((word) => !own.includes(word)));
}
