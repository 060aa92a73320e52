import { Listing } from '../model/offers.ts';
import type { MoveEvent } from '../model/playhouse.ts';
import { pickOutcome } from '../model/random-play.ts';
import { type Bot, botFor } from '../simulate/bot.ts';
import { dieFor } from '../simulate/seeds.ts';
import type { Match, Option } from './match.ts';

export const PERSON = 'person';
const DEFAULT_POLICY = 'greedy';
/** Nothing moves by itself past this many moves, since some rules allow endless play. */
export const MAX_MOVES = 20_000;
/** A seed that the user does not give is below this, so that it is easy to note down. */
export const MAX_SEED = 1_000_000;

/** Who plays, and how chance is decided. */
export interface Seating {
  /** By seat, `person` or the name of a policy. Any later seat plays by the default policy. */
  readonly players: readonly string[];
  readonly seed: number;
  /** A person says what chance brings. */
  readonly picksChance?: boolean;
}

const bots = new WeakMap<Match, Map<string, Bot>>();

export function playerOf({ players }: Seating, seat: number): string {
  return players[seat] ?? DEFAULT_POLICY;
}

export function isPerson(seating: Seating, seat: number | undefined): boolean {
  return seat !== undefined && playerOf(seating, seat) === PERSON;
}

/** The option with the outcome that the seed gives it at this move. */
export function withLuck({ outcomes }: Option, seed: number, at: number): MoveEvent {
  const listing = new Listing();
  for (const { event, weight } of outcomes) listing.add(event, weight);
  return pickOutcome(listing, dieFor(seed, at)) as MoveEvent;
}

/**
 * The options that need no person: those of chance and of policies, and a draw that is the only move there is.
 * Where a person may move too, they get one move for each of the person's.
 */
export function unattended(match: Match, at: number, seating: Seating): Option[] {
  const legal = match.legalOptions(at);
  const only = legal.length === 1 ? match.game.machine.moves[legal[0].move.type] : undefined;
  if (only?.chance && !only.choose) return legal;
  const others = legal.filter(({ move }) => !isPerson(seating, move.seat));
  return others.length === legal.length || isPerson(seating, match.moves[at - 1]?.seat) ? others : [];
}

/** The option that is taken next with no person's help, if there is one. */
export function nextUnattended(match: Match, at: number, seating: Seating): Option | undefined {
  const options = at < MAX_MOVES ? unattended(match, at, seating) : [];
  if (options.length <= 1) return options[0];
  const die = dieFor(seating.seed, at, 1);
  const seats = [...new Set(options.map(({ move }) => move.seat))];
  const seat = seats[die(seats.length)];
  const bot = botOf(match, seat === undefined ? 'random' : playerOf(seating, seat));
  return match.optionFor(at, bot(match.show(at).position, seat, die) as MoveEvent);
}

function botOf(match: Match, policy: string): Bot {
  const known = bots.get(match) ?? new Map<string, Bot>();
  const bot = known.get(policy) ?? botFor(match.game, match.settings, policy);
  bots.set(match, known.set(policy, bot));
  return bot;
}

/** The nearest position in which a person decided, going towards the start (-1) or the end (1). */
export function nextDecision(match: Match, from: number, way: -1 | 1, seating: Seating): number | undefined {
  for (let at = from + way; at >= 0 && at < match.length; at += way)
    if (isPerson(seating, match.moves[at].seat) && unattended(match, at, seating).length === 0) return at;
  return undefined;
}
