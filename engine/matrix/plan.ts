import { isSampled } from '../compare/scopes.ts';
import { byId, type Settings } from '../model/settings.ts';
import type { Control } from '../search/control.ts';
import { InputError } from '../spec/errors.ts';
import type { Game } from '../spec/game.ts';
import type { Combination } from './combination.ts';
import { breakableClaims, type MatrixJob, runMatrixJob } from './job.ts';

/** Larger jobs share more states, but each step on their sets costs more. */
const CORE_JOB_SIZE = 1024;
const PAIR_JOB_SIZE = 128;
const MAX_COMBINATIONS = 2_000_000;
const PROBE_STATES = 100_000;

/** Each reading alone; also each pair of readings; or also every combination of the core rulings. */
export type Extent = 'singles' | 'pairs' | 'all';

export interface MatrixRequest extends Pick<Control, 'depth' | 'maxStates'> {
  readonly extent: Extent;
  readonly claims?: readonly string[];
  /** The rulings that keep the reading in force. */
  readonly pinned?: readonly string[];
}

/** A whole matrix as plain JSON. Its jobs may be run anywhere and in any order. */
export interface MatrixPlan {
  readonly game: string;
  readonly extent: Extent;
  readonly settings: Settings;
  /** The rulings that vary. */
  readonly rulings: readonly string[];
  readonly jobs: readonly MatrixJob[];
}

/** The departures from the readings in force that one ruling offers. */
interface Axis {
  readonly id: string;
  readonly isCore: boolean;
  readonly departures: readonly Combination[];
}

/** Lists the jobs of a matrix. The same request always gives the same plan. */
export async function planMatrix(game: Game, settings: Settings, request: MatrixRequest): Promise<MatrixPlan> {
  const { extent, depth, maxStates, pinned = [] } = request;
  if (isSampled(game, settings.scope) && depth === undefined)
    throw new InputError(`The scope ${settings.scope} is too large to search. Choose another, or give a --depth.`);
  const claims = breakableClaims(game, request.claims).map(({ id }) => id);
  const axes = axesOf(game, settings).filter(({ id, departures }) => departures.length > 0 && !pinned.includes(id));
  const jobOf = (combinations: readonly Combination[], index: number): MatrixJob => ({
    index,
    game: game.id,
    settings,
    claims,
    ...(depth !== undefined && { depth }),
    ...(maxStates !== undefined && { maxStates }),
    combinations,
  });
  const core = extent === 'all' ? axes.filter(({ isCore }) => isCore) : [];
  const few = [{}, ...axes.flatMap(({ departures }) => departures), ...(extent === 'singles' ? [] : pairsOf(axes))];
  const outsideCore = few.filter((readings) =>
    Object.keys(readings).some((id) => !core.some((axis) => axis.id === id)),
  );
  const batches =
    extent === 'all' ? [...inBatches(outsideCore), ...(await coreBatches(game, core, jobOf([], 0)))] : inBatches(few);
  return { game: game.id, extent, settings, rulings: axes.map(({ id }) => id), jobs: batches.map(jobOf) };
}

function axesOf(game: Game, settings: Settings): Axis[] {
  return Object.entries(byId(game.rulings)).map(([id, { core = false, readings }]) => ({
    id,
    isCore: core,
    departures: Object.keys(readings)
      .filter((reading) => reading !== settings.rulings[id])
      .map((reading) => ({ [id]: reading })),
  }));
}

function join(firsts: readonly Combination[], seconds: readonly Combination[]): Combination[] {
  return firsts.flatMap((first) => seconds.map((second) => ({ ...first, ...second })));
}

function pairsOf(axes: readonly Axis[]): Combination[] {
  return axes.flatMap(({ departures }, index) =>
    join(
      departures,
      axes.slice(index + 1).flatMap((later) => later.departures),
    ),
  );
}

function productOf(axes: readonly Axis[]): Combination[] {
  return axes.reduce<Combination[]>((product, { departures }) => join(product, [{}, ...departures]), [{}]);
}

function countOf(axes: readonly Axis[]): number {
  return axes.reduce((count, { departures }) => count * (departures.length + 1), 1);
}

function inBatches(combinations: readonly Combination[]): Combination[][] {
  return Array.from({ length: Math.ceil(combinations.length / PAIR_JOB_SIZE) }, (_, batch) =>
    combinations.slice(batch * PAIR_JOB_SIZE, (batch + 1) * PAIR_JOB_SIZE),
  );
}

/** The rulings whose readings share the most states vary within a job, and the others from job to job. */
async function coreBatches(game: Game, core: readonly Axis[], blank: MatrixJob): Promise<Combination[][]> {
  if (countOf(core) > MAX_COMBINATIONS) {
    const [count, most] = [countOf(core), MAX_COMBINATIONS].map((number) => number.toLocaleString('en'));
    throw new InputError(
      `The core rulings have ${count} combinations, and the limit is ${most}. Pin some with --ruling.`,
    );
  }
  if (countOf(core) <= CORE_JOB_SIZE) return [productOf(core)];
  const sizes = new Map<Axis, number>();
  for (const axis of core) {
    const probe = { ...blank, claims: ['zones-in-bounds'], maxStates: PROBE_STATES, combinations: productOf([axis]) };
    sizes.set(axis, (await runMatrixJob(game, probe)).states);
  }
  const within = core.toSorted((left, right) => (sizes.get(left) ?? 0) - (sizes.get(right) ?? 0));
  const across: Axis[] = [];
  while (countOf(within) > CORE_JOB_SIZE) across.push(within.pop() as Axis);
  const shared = productOf(within);
  return productOf(across).map((fixed) => join([fixed], shared));
}
