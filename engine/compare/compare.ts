import { DEFAULT_GAMES, DEFAULT_SEED } from '../check/check.ts';
import type { MoveEvent } from '../model/playhouse.ts';
import { type Trace, traceOf } from '../replay/trace.ts';
import type { Control, Stop } from '../search/control.ts';
import { notRepeatable } from '../search/repeatable.ts';
import { dieFor } from '../simulate/seeds.ts';
import { type Difference, differencesAfter } from './differences.ts';
import { Pair } from './pair.ts';
import { samplePairs } from './pair-sampling.ts';
import { PairSearch } from './pair-search.ts';
import { isSampled } from './scopes.ts';
import { type Both, mapBoth, type Side } from './sides.ts';
import { sampleWinners, searchWinners, type WinnerAnswer } from './winners.ts';

const NEARBY_STATES = 100_000;

export interface CompareOptions extends Control {
  readonly games?: number;
  readonly seed?: number;
}

/** Two sets of rules compared in one scope. */
export interface Comparison {
  readonly game: string;
  readonly scope: string;
  readonly method: 'search' | 'sample';
  readonly differs: boolean;
  /** Whether the question was settled: a difference was found, or every state or game asked for was compared. */
  readonly complete: boolean;
  /** `fault` means that some move could be completed on neither side, and the rest showed no difference. */
  readonly stopped?: Stop | 'fault';
  readonly states?: number;
  /** Every game of up to this many moves goes alike. */
  readonly depth?: number;
  readonly games?: number;
  readonly moves?: number;
  readonly seed?: number;
  readonly seconds: number;
  /** The moves after which the sides differ, under the first side's rules. From a search they are a shortest game. */
  readonly trace?: Trace;
  /** The same moves under each side's rules. */
  readonly traces?: Both<Trace>;
  readonly differences?: readonly Difference[];
}

type Evidence = Pick<Comparison, 'method' | 'stopped' | 'states' | 'depth' | 'games' | 'moves' | 'seed'> & {
  readonly found?: readonly MoveEvent[];
};

function gamesFor([{ game, settings }]: Both<Side>, { games }: CompareOptions): number {
  return games ?? game.machine.table.scopes[settings.scope]?.games ?? DEFAULT_GAMES;
}

/** Looks for a game in which players could tell two sets of rules apart, by the method of the first side's scope. */
export async function compareSides(sides: Both<Side>, options: CompareOptions = {}): Promise<Comparison> {
  const started = performance.now();
  const pair = new Pair(sides);
  const { found, stopped, ...extent } = await gather(pair, options);
  return {
    game: sides[0].game.id,
    scope: sides[0].settings.scope,
    differs: found !== undefined,
    complete: found !== undefined || stopped === undefined,
    ...extent,
    ...(found ? confirm(pair, found) : { stopped }),
    seconds: (performance.now() - started) / 1000,
  };
}

/** Compares scope after scope, up to the first that shows a difference. */
export async function compareScopes(
  scopes: readonly Both<Side>[],
  options: CompareOptions = {},
  onCompared?: (comparison: Comparison) => void,
): Promise<Comparison[]> {
  const comparisons: Comparison[] = [];
  for (const sides of scopes) {
    const comparison = await compareSides(sides, options);
    comparisons.push(comparison);
    onCompared?.(comparison);
    if (comparison.differs || comparison.stopped === 'interrupted') break;
  }
  return comparisons;
}

/** Whether the choice of rules can change who wins. Random games are tried first, since they are quick. */
export async function compareWinners(sides: Both<Side>, options: CompareOptions = {}): Promise<WinnerAnswer> {
  const pair = new Pair(sides);
  const sampled = await sampleWinners(pair, gamesFor(sides, options), dieFor(options.seed ?? DEFAULT_SEED), options);
  if (sampled.answer !== 'unseen' || isSampled(sides[0].game, sides[0].settings.scope)) return sampled;
  // Who can still win is a fact about whole games, so no depth applies.
  return searchWinners(pair, { ...options, depth: undefined });
}

/** From a position, a sampled scope is searched first: the sides may part nearby, or the game may be nearly over. */
async function gather(pair: Pair, options: CompareOptions): Promise<Evidence> {
  const [{ game, settings }] = pair.sides;
  if (!isSampled(game, settings.scope) || options.depth !== undefined) return bySearch(pair, options);
  if (settings.from) {
    const nearby = await bySearch(pair, { ...options, maxStates: options.maxStates ?? NEARBY_STATES });
    if (nearby.found || !nearby.stopped) return nearby;
  }
  return bySampling(pair, options);
}

async function bySearch(pair: Pair, control: Control): Promise<Evidence> {
  const faults = pair.start();
  if (faults !== 'none')
    return { method: 'search', states: 0, ...(faults === 'one' ? { found: [] } : { stopped: 'fault' }) };
  const isHere = (areTwins: boolean): boolean => pair.tables.differ(areTwins);
  const search = new PairSearch(pair, { isHere, wantsParting: true }, control);
  await search.run();
  const { found, stopped, states, depthCovered } = search;
  return { method: 'search', found, stopped, states: states.size, depth: depthCovered };
}

async function bySampling(pair: Pair, options: CompareOptions): Promise<Evidence> {
  const { seed = DEFAULT_SEED } = options;
  return { method: 'sample', ...(await samplePairs(pair, gamesFor(pair.sides, options), dieFor(seed), options)), seed };
}

function confirm({ sides, glossary }: Pair, moves: readonly MoveEvent[]): Partial<Comparison> {
  const differences = differencesAfter(sides, moves);
  if (differences.length === 0) throw notRepeatable('a difference that was found vanished when XState replayed it');
  const traces = mapBoth(glossary.spell(moves), (own, side) => traceOf(sides[side].game, sides[side].settings, own));
  return { trace: traces[0], traces, differences };
}
