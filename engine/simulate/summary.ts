import { Model } from '../model/model.ts';
import { byId } from '../model/settings.ts';
import { type Shares, sharesOf } from '../odds/shares.ts';
import type { Game } from '../spec/game.ts';
import { type Interval, meanInterval, type Spread, shareInterval, spreadOf } from './estimates.ts';
import type { Job } from './job.ts';
import { type MeasureTally, type Mishap, resultOf, type Tally } from './tally.ts';

/** A measure that met no case has only the first three fields. */
export interface Measured extends Partial<Spread> {
  readonly about: string;
  readonly isShare: boolean;
  readonly cases: number;
  readonly interval?: Interval;
}

/** What `simulate` found. Shares are of all the games played, and intervals are at 95%. */
export interface Simulation extends Shares, Omit<Job, 'measures' | 'first'> {
  readonly scope: string;
  readonly seats: readonly string[];
  /** Whether every game that was asked for was played. */
  readonly complete: boolean;
  /** Games cut off at `maxMoves`. */
  readonly endless: number;
  readonly stuck: number;
  /** Games in which a move could not be completed. */
  readonly broken: number;
  readonly mishaps: Tally['mishaps'];
  /** Under `rotate`, the wins of each entry of `play`. */
  readonly policyWins?: readonly number[];
  readonly intervals: {
    readonly wins: readonly Interval[];
    readonly draws: Interval;
    readonly endless: Interval;
    readonly endings: Readonly<Record<string, Interval>>;
  };
  readonly moves: number;
  readonly length: Spread;
  readonly measures: Readonly<Record<string, Measured>>;
  readonly blindChoices: number;
}

function measured(about: string, { sums, values }: MeasureTally, games: number): Measured {
  const isShare = Object.keys(values).every((value) => value === 'true' || value === 'false');
  if (sums.n === 0) return { about, isShare, cases: 0 };
  const spread = spreadOf(values);
  const byGame = meanInterval(sums, games);
  if (!isShare) return { about, isShare, cases: sums.n, ...spread, interval: byGame };
  // Near 0 and 1 the games' own scatter says too little, so the wider of the two intervals is taken.
  const [low, high] = shareInterval(spread.mean, sums.n);
  const interval: Interval =
    sums.nn === sums.n || !byGame
      ? [low, high]
      : [Math.max(0, Math.min(low, byGame[0])), Math.min(1, Math.max(high, byGame[1]))];
  return { about, isShare, cases: sums.n, mean: spread.mean, interval };
}

/** Turns the tally of a job, or of all its parts, into figures. At least one game must have been played. */
export function summarise(game: Game, job: Job, tally: Tally): Simulation {
  const model = new Model(game, job.settings);
  const { first: _, measures: ids, settings, ...asked } = job;
  const lengths = Object.entries(tally.lengths);
  const games = lengths.reduce((sum, [, count]) => sum + count, 0);
  // Sorted, so that the sums round alike however the games were shared out.
  const results = Object.keys(tally.results)
    .sort()
    .map((key) => [resultOf(key), tally.results[key]] as const);
  const shares = sharesOf(model, results, games);
  const seatCount = job.play.length;
  const byPolicy = results.map(([{ ending, winners, shift }, count]) => {
    return [{ ending, winners: winners.map((seat) => (seat - shift + seatCount) % seatCount) }, count] as const;
  });
  const shareOf = (mishap: Mishap): number => (tally.mishaps[mishap]?.games ?? 0) / games;
  const around = (share: number): Interval => shareInterval(share, games);
  const measures = byId(game.study?.measures ?? {});
  return {
    ...asked,
    scope: settings.scope,
    seats: model.table.layout.seats.map(({ name }) => name),
    games,
    complete: games === job.games,
    ...shares,
    endless: shareOf('cut-off'),
    stuck: shareOf('stuck'),
    broken: shareOf('broken'),
    mishaps: tally.mishaps,
    ...(job.rotate && { policyWins: sharesOf(model, byPolicy, games).wins }),
    intervals: {
      wins: shares.wins.map(around),
      draws: around(shares.draws),
      endless: around(shareOf('cut-off')),
      endings: Object.fromEntries(Object.entries(shares.endings).map(([name, share]) => [name, around(share)])),
    },
    moves: lengths.reduce((sum, [length, count]) => sum + Number(length) * count, 0),
    length: spreadOf(tally.lengths),
    measures: Object.fromEntries(ids.map((id) => [id, measured(measures[id].about, tally.measures[id], games)])),
    blindChoices: tally.blindChoices,
    settings,
  };
}
