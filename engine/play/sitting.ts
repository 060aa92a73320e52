import lzString from 'lz-string';
import { z } from 'zod';
import { formatKey, readDocument } from '../files/document.ts';
import { parseTrace, withCheckedCards } from '../files/trace-file.ts';
import { findGame } from '../model/find-game.ts';
import type { Settings } from '../model/settings.ts';
import { type Trace, traceOf } from '../replay/trace.ts';
import { policyNamed } from '../simulate/policies.ts';
import { InputError } from '../spec/errors.ts';
import type { Game } from '../spec/game.ts';
import { PERSON, type Seating } from './autoplay.ts';

const SITTING_FORMAT = 1;
export const LINK_PREFIX = '#table=';
const MAX_LINK_LENGTH = 200_000;

/** Everything about a game at the Table, as a reload or a link keeps it. */
export interface Sitting extends Seating {
  /** Its moves include any that were undone, or that the rules in force refuse. */
  readonly trace: Trace;
  /** How many of the moves are shown. */
  readonly cursor: number;
  /** The seat from which the table is seen, or none for the referee. */
  readonly viewer?: number;
  /** Policies and chance wait. */
  readonly isPaused?: boolean;
  /** It is an example or a fresh deal that nobody has added to, so another may take its place. */
  readonly isDisposable?: boolean;
}

const count = z.int().nonnegative();
const sittingSchema = z.object({
  format: formatKey(SITTING_FORMAT),
  trace: z.string(),
  cursor: count,
  players: z.array(z.string()),
  seed: count,
  viewer: count.optional(),
  picksChance: z.boolean().optional(),
  isPaused: z.boolean().optional(),
  isDisposable: z.boolean().optional(),
});

/** A person in the first seat, against policies. */
export function newSitting(game: Game, settings: Settings, seed: number): Sitting {
  return { trace: traceOf(game, settings, []), cursor: 0, players: [PERSON], seed, viewer: 0 };
}

/** A saved game or a position, held still for the referee to study. */
export function sittingOver(trace: Trace, seats: number): Sitting {
  return { trace, cursor: trace.moves.length, players: new Array(seats).fill(PERSON), seed: 1, isPaused: true };
}

export function printSitting({ trace, ...rest }: Sitting): string {
  return JSON.stringify({ format: SITTING_FORMAT, ...rest, trace: JSON.stringify(trace) });
}

export function parseSitting(games: readonly Game[], text: string, source: string): Sitting {
  const { format, trace: traceText, ...rest } = readDocument(text, source, sittingSchema).data;
  const trace = parseTrace(traceText, source);
  const game = findGame(games, trace.game);
  for (const player of rest.players) if (player !== PERSON) policyNamed(game, player);
  return { ...rest, trace: withCheckedCards(game, trace, source) };
}

/** The end of a link that opens a sitting. */
export function linkTo(sitting: Sitting): string {
  const link = LINK_PREFIX + lzString.compressToEncodedURIComponent(printSitting(sitting));
  if (link.length > MAX_LINK_LENGTH) throw new InputError('This game is too long for a link. Use a file.');
  return link;
}

export function parseLink(games: readonly Game[], link: string): Sitting {
  if (link.length > MAX_LINK_LENGTH) throw new InputError('The link is longer than any that the Table makes.');
  const text = unpack(link.slice(LINK_PREFIX.length));
  if (!text?.endsWith('}')) throw new InputError('The link is damaged or cut short. Ask for it again.');
  return parseSitting(games, text, 'The link');
}

function unpack(packed: string): string | undefined {
  try {
    return lzString.decompressFromEncodedURIComponent(decodeURIComponent(packed));
  } catch {
    return undefined;
  }
}
