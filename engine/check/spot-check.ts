import { Model } from '../model/model.ts';
import type { Settings } from '../model/settings.ts';
import { notRepeatable, withoutRandomness } from '../search/repeatable.ts';
import { hashWords } from '../search/state-set.ts';
import { dieFor } from '../simulate/seeds.ts';
import type { Game } from '../spec/game.ts';

const SPOTS = 200;
/** Fewer spots are taken where each has many moves. */
const MOVES = 2000;
const GAMES = 10;

/** A packed state, and a hash of the states that it led to. */
interface Spot {
  readonly words: Int32Array;
  readonly print: number;
}

/**
 * Makes every move of some states along random games, before some work and after it. That shows up rules that keep
 * anything outside the table, or that refuse only some outcomes of a move. The fast search has probes of its own.
 */
export async function withSpotChecks<Result>(
  game: Game,
  settings: Settings,
  work: () => Promise<Result>,
): Promise<Result> {
  const model = new Model(game, settings);
  const spots = withoutRandomness(() => findSpots(model));
  // Also after an error, of which a rule that does not repeat may be the true cause.
  return work().finally(() => {
    for (const { words, print } of spots) {
      if (printOf(successorsOf(model, words)) !== print || printOf(successorsOf(model, words)) !== print)
        throw notRepeatable('the same state led to different moves at different times');
    }
  });
}

function findSpots(model: Model): Spot[] {
  const spots: Spot[] = [];
  const die = dieFor(0);
  model.start();
  const start = packed(model);
  for (let words = start, played = 0, moves = 0; played < GAMES && moves < MOVES && spots.length < SPOTS; ) {
    const successors = successorsOf(model, words);
    spots.push({ words, print: printOf(successors) });
    moves += successors.length;
    if (successors.length === 0) played++;
    words = successors.length === 0 ? start : successors[die(successors.length)];
  }
  return spots;
}

function packed(model: Model): Int32Array {
  const words = new Int32Array(model.codec.width);
  model.pack(words, 0);
  return words;
}

function successorsOf(model: Model, words: Int32Array): Int32Array[] {
  const successors: Int32Array[] = [];
  model.load(words, 0);
  model.expand({ step: () => successors.push(packed(model)), fault() {} });
  return successors;
}

function printOf(states: readonly Int32Array[]): number {
  return states.reduce((print, words) => (Math.imul(print, 31) + hashWords(words, 0, words.length) + 1) | 0, 0);
}
