import { Arbitrary, type Random, Stream, sample, Value } from 'fast-check';
import type { Model } from '../model/model.ts';
import type { Die } from '../model/random-play.ts';
import type { Settings } from '../model/settings.ts';
import { withModel } from '../model/spare-model.ts';
import { breathe, type Control } from '../search/control.ts';
import { withoutRandomness } from '../search/repeatable.ts';
import type { Game } from '../spec/game.ts';
import { faultOf } from '../table/faults.ts';
import { selectClaims } from './claims.ts';
import { Player } from './playout.ts';

/** fast-check makes a run's dice all at once, and steps through those that it skips, so long runs are cut up. */
const GAMES_A_SEED = 1024;
const FAULTS = ['zones-in-bounds', 'moves-settle'];

/** A run of numbered random games, as plain JSON. Each game depends only on the seed and on its number. */
export interface SamplingJob {
  readonly game: string;
  readonly settings: Settings;
  readonly claims: readonly string[];
  readonly seed: number;
  /** The number of its first game, from 0. */
  readonly first: number;
  readonly games: number;
}

/** What the games of a job showed, as plain JSON. */
export interface SamplingResult {
  /** Fewer than were asked for, if it was interrupted or `isSettled`. */
  readonly games: number;
  readonly moves: number;
  /** Each claim that was violated or witnessed, with the number of the first game to do so. */
  readonly triggers: readonly (readonly [claim: string, game: number])[];
  readonly undecided: readonly string[];
  /** As in `Evidence`. */
  readonly taken: readonly number[];
  readonly consulted: readonly number[];
}

class Dice extends Arbitrary<Die> {
  generate(random: Random): Value<Die> {
    return new Value((bound) => random.nextInt(0, bound - 1), undefined);
  }

  canShrinkWithoutContext(_value: unknown): _value is Die {
    return false;
  }

  shrink(): Stream<Value<Die>> {
    return Stream.nil();
  }
}

/** The die of each of some numbered games. */
export function* diceOf({ seed, first, games }: Pick<SamplingJob, 'seed' | 'first' | 'games'>): Generator<Die> {
  for (let number = first; number < first + games; ) {
    const skipped = number % GAMES_A_SEED;
    const numRuns = Math.min(GAMES_A_SEED - skipped, first + games - number);
    const blockSeed = seed ^ Math.imul((number - skipped) / GAMES_A_SEED, 0x9e3779b1);
    yield* sample(new Dice(), { seed: blockSeed, path: String(skipped), numRuns });
    number += numRuns;
  }
}

export function hasFault(triggers: ReadonlyMap<string, number>): boolean {
  return FAULTS.some((fault) => triggers.has(fault));
}

/** Whether there is no use in playing more games. */
export function isSettled({ claims }: SamplingJob, triggers: ReadonlyMap<string, number>): boolean {
  return hasFault(triggers) || claims.every((claim) => triggers.has(claim));
}

/** Plays a job's games in order. No other job has a bearing on the result. */
export function runSamplingJob(game: Game, job: SamplingJob, control: Control = {}): Promise<SamplingResult> {
  return withModel(game, job.settings, (model) => playGames(model, job, control));
}

async function playGames(model: Model, job: SamplingJob, control: Control): Promise<SamplingResult> {
  const player = new Player(model, selectClaims(model.game, job.claims));
  const wanted = new Set([...job.claims, ...FAULTS]);
  const triggers = new Map<string, number>();
  const undecided = new Set<string>();
  let games = 0;
  let moves = 0;
  // A game that cannot be set up is reported by `checkSettings`, with no game played.
  const canStart = !faultOf(() => withoutRandomness(() => model.start()));
  for (const die of canStart ? diceOf(job) : []) {
    if (control.signal?.aborted || isSettled(job, triggers)) break;
    const number = job.first + games++;
    const playout = withoutRandomness(() => player.playRandom(die, number));
    moves += playout.moves.length;
    for (const claim of playout.undecided) undecided.add(claim);
    for (const claim of playout.findings.keys()) {
      if (!wanted.has(claim) || triggers.has(claim)) continue;
      triggers.set(claim, number);
      player.close(claim);
    }
    await breathe(control, () => `${games} of ${job.games} games`);
  }
  return {
    games,
    moves,
    triggers: [...triggers],
    undecided: [...undecided],
    taken: [...model.taken],
    consulted: [...model.readings.consulted],
  };
}
