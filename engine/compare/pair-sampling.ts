import { Listing } from '../model/offers.ts';
import type { MoveEvent } from '../model/playhouse.ts';
import { type Die, pickChoice, pickOutcome } from '../model/random-play.ts';
import { breathe, type Control } from '../search/control.ts';
import { withoutRandomness } from '../search/repeatable.ts';
import { sameLabel } from '../table/labels.ts';
import { NO_PARTNER } from './move-list.ts';
import type { Pair } from './pair.ts';

/** A random game is cut off after this many moves, since some rules let play go on for ever. */
export const MAX_MOVES = 2000;
/** Shrinking one game may replay about this many moves. */
const SHRINK_BUDGET = 50_000;

/** What random games showed. */
export interface Sample {
  /** The shortest game met that ends where the sides part, shrunk. */
  readonly found?: MoveEvent[];
  readonly games: number;
  readonly moves: number;
  readonly stopped?: 'interrupted' | 'fault';
}

/** Draws one of the listed moves that both sides allow, with the first side's chances, or gives `NO_PARTNER`. */
export function pickSharedMove({ lists: [list], partners }: Pair, die: Die): number {
  const shared = [...Array(list.size).keys()].filter((index) => partners[index] !== NO_PARTNER);
  if (shared.length === 0) return NO_PARTNER;
  const choice = pickChoice([...new Set(shared.map((index) => list.choices[index]))], die);
  const outcomes = new Listing();
  for (const index of shared) if (list.choices[index] === choice) outcomes.add(index, list.weights[index]);
  return pickOutcome(outcomes, die) as number;
}

/** Plays from the start, for as long as `next` names a listed move and the sides agree. */
function playAlike(
  pair: Pair,
  next: (played: number) => number,
): { moves: MoveEvent[]; end: 'parted' | 'fault' | 'alike' } {
  const moves: MoveEvent[] = [];
  for (let faults = pair.start(); faults !== 'both'; pair.commit()) {
    if (faults === 'one' || pair.tables.differ(false) || !pair.listMoves()) return { moves, end: 'parted' };
    const index = next(moves.length);
    if (index === NO_PARTNER) return { moves, end: 'alike' };
    moves.push(pair.lists[0].event(index));
    faults = pair.play(index);
  }
  return { moves, end: 'fault' };
}

/** Plays random games on both sides at once, looking for one in which they part. */
export async function samplePairs(pair: Pair, games: number, die: Die, control: Control): Promise<Sample> {
  let found: MoveEvent[] | undefined;
  let stopped: Sample['stopped'];
  let played = 0;
  let moves = 0;
  for (; played < games && found?.length !== 0; played++) {
    await breathe(control, () => `${played} of ${games} games`);
    if (control.signal?.aborted) return { found, games: played, moves, stopped: 'interrupted' };
    const limit = found ? found.length - 1 : MAX_MOVES;
    const game = withoutRandomness(() =>
      playAlike(pair, (length) => (length < limit ? pickSharedMove(pair, die) : NO_PARTNER)),
    );
    moves += game.moves.length;
    if (game.end === 'parted') found = game.moves;
    if (game.end === 'fault') stopped = 'fault';
  }
  return { found: found && shrink(pair, found), games: played, moves, stopped };
}

/** Leaves moves out, for as long as the sides still part. */
function shrink(pair: Pair, game: MoveEvent[]): MoveEvent[] {
  let shortest = game;
  let budget = SHRINK_BUDGET;
  for (let cut = Math.ceil(game.length / 2); cut > 0; cut = cut > 4 ? Math.ceil(cut / 2) : cut - 1) {
    for (let from = shortest.length - cut; from >= 0 && budget > 0; from = Math.min(from - 1, shortest.length - cut)) {
      const script = shortest.toSpliced(from, cut);
      const { moves, end } = playAlike(pair, () => takeNextLegal(pair, script));
      budget -= moves.length + 1;
      if (end === 'parted') shortest = moves;
    }
  }
  return shortest;
}

/** Drops moves from the front of a script up to the first that is listed, and gives its number. */
function takeNextLegal({ lists: [list], partners }: Pair, script: MoveEvent[]): number {
  for (let wanted = script.shift(); wanted; wanted = script.shift()) {
    for (let index = 0; index < list.size; index++) {
      const { offer } = list.choices[index];
      if (offer.type !== wanted.type || offer.seat !== wanted.seat || partners[index] === NO_PARTNER) continue;
      const { choice, outcome } = list.event(index);
      if (sameLabel(choice, wanted.choice) && sameLabel(outcome, wanted.outcome)) return index;
    }
  }
  return NO_PARTNER;
}
