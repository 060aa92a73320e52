import { z } from 'zod';
import { readDocument } from '../files/document.ts';
import { type HouseRules, parseHouse } from '../files/house-file.ts';
import { parsePosition } from '../files/position-file.ts';
import { looseKey } from '../files/text.ts';
import { parseTrace, withCheckedCards } from '../files/trace-file.ts';
import { findGame } from '../model/find-game.ts';
import { settingsOf, type Trace, traceOf } from '../replay/trace.ts';
import { formatRefusal } from '../report/replay.ts';
import { InputError } from '../spec/errors.ts';
import type { Game } from '../spec/game.ts';
import { Match } from './match.ts';
import { type Sitting, sittingOver } from './sitting.ts';

export type Opened =
  | { readonly sitting: Sitting; readonly notes: readonly string[] }
  | { readonly house: HouseRules; readonly game: Game };

const anyKeys = z.record(z.string(), z.unknown(), 'it is not a saved game, a position or house rules');

/** Reads a saved game, a position or house rules. One that names no game is taken to be of `current`. */
export function openFile(games: readonly Game[], current: Game, text: string, source: string): Opened {
  const entries = Object.entries(readDocument(text, source, anyKeys).data);
  const keys = new Map(entries.map(([key, value]) => [looseKey(key), value]));
  const game = keys.has('game') ? findGame(games, String(keys.get('game'))) : current;
  if (keys.has('moves'))
    return { sitting: studyOf(game, withCheckedCards(game, parseTrace(text, source), source), source), notes: [] };
  if (!keys.has('table')) return { house: parseHouse(game, text, source), game };
  const { settings, notes } = parsePosition(game, text, source);
  return { sitting: studyOf(game, traceOf(game, settings, []), source), notes };
}

/** The sitting that shows a trace. Throws an `InputError` if the rules refuse one of its moves. */
export function studyOf(game: Game, trace: Trace, source: string): Sitting {
  const match = new Match(game, settingsOf(game, trace)).follow(trace.moves);
  const { length, moves, seats, settings } = match;
  if (length === trace.moves.length) return sittingOver({ ...trace, ...settings, game: game.id, moves }, seats.length);
  const legal = match.legalOptions(length).map((option) => match.name(length, option));
  throw new InputError(`${source} does not fit the rules: ${formatRefusal(trace, { move: length + 1, legal })}`);
}
