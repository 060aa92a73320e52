import { z } from 'zod';
import type { Position, Settings, SettingsRequest } from '../model/settings.ts';
import { type ReadPosition, readPosition } from '../position/read.ts';
import { writePosition } from '../position/write.ts';
import { InputError } from '../spec/errors.ts';
import type { Game } from '../spec/game.ts';
import { formatKey, keyed, printDocument, readDocument } from './document.ts';
import { choices, readChoices, word } from './house-file.ts';
import { faultAt } from './text.ts';

const POSITION_FORMAT = 1;

const zones = z.record(z.string(), z.unknown(), 'it must list "name: cards or value" pairs');

const positionSchema = keyed({
  format: formatKey(POSITION_FORMAT).optional(),
  game: word.optional(),
  about: word.nullish(),
  scope: word.optional(),
  dials: choices,
  rulings: choices,
  state: z.unknown().optional(),
  table: zones,
  shuffles: zones.nullish(),
});

/** Reads a position from YAML or JSON. `source` names it in errors, and the request overrides its settings. */
export function parsePosition(game: Game, text: string, source: string, request?: SettingsRequest): ReadPosition {
  const document = readDocument(text, source, positionSchema);
  const chosen = readChoices(game, document, 'this is a position');
  try {
    return readPosition(game, { ...document.data, ...chosen, at: document.at }, request);
  } catch (error) {
    const isUnplaced = error instanceof InputError && !error.message.startsWith(source);
    throw isUnplaced ? faultAt(source, undefined, error.message) : error;
  }
}

/** A position as YAML, or as JSON if `file` ends in `.json`. */
export function printPosition(game: Game, settings: Settings, position: Position, file?: string): string {
  return printDocument({ format: POSITION_FORMAT, game: game.id, ...writePosition(game, settings, position) }, file);
}
