import { z } from 'zod';
import { byId, lookUp, resolveDials, resolveRulings, type Settings } from '../model/settings.ts';
import { InputError } from '../spec/errors.ts';
import type { Game } from '../spec/game.ts';
import { type Document, formatKey, keyed, printDocument, readDocument } from './document.ts';
import { looseKey, quoted } from './text.ts';

const HOUSE_FORMAT = 1;

/** A saved choice of readings and dials, by id. It is part of a `SettingsRequest`. */
export interface HouseRules extends Partial<Pick<Settings, 'rulings' | 'dials'>> {
  readonly about?: string;
  /** One of the game's own houses, on top of which the rest applies. */
  readonly house?: string;
}

// YAML reads a reading such as `true` or `3` as something other than text.
export const word = z.union([z.string(), z.number(), z.boolean()], 'it needs one value').transform(String);
export const choices = z.record(z.string(), word, 'it must list "id: value" pairs').nullish();

const houseSchema = keyed({
  format: formatKey(HOUSE_FORMAT).optional(),
  game: word.optional(),
  about: word.nullish(),
  house: word.optional(),
  rulings: choices,
  dials: choices,
});

type Chosen = { game?: string; rulings?: z.output<typeof choices>; dials?: z.output<typeof choices> };

/** The readings and dials of a file, in their standard spelling. `itIs` begins the error for a file of another game. */
export function readChoices(
  game: Game,
  { data, at }: Document<Chosen>,
  itIs: string,
): Pick<Settings, 'rulings' | 'dials'> {
  at(['game'], () => {
    if (data.game !== undefined && looseKey(data.game) !== looseKey(game.id))
      throw new InputError(`${itIs} for ${quoted(data.game)}, not for ${game.id}.`);
  });
  const read = <Value>(
    kind: 'ruling' | 'dial',
    declared: Readonly<Record<string, unknown>>,
    resolve: (game: Game, asked: Record<string, string>) => Readonly<Record<string, Value>>,
  ): Record<string, Value> => {
    const chosen: Record<string, Value> = {};
    const ids = Object.keys(byId(declared));
    for (const [typed, value] of Object.entries(data[`${kind}s`] ?? {})) {
      at([`${kind}s`, typed], () => {
        const id = ids.find((known) => looseKey(known) === looseKey(typed)) ?? typed;
        const resolved = resolve(game, { [id]: value })[id];
        if (Object.hasOwn(chosen, id)) throw new InputError(`the ${kind} ${id} is given twice.`);
        chosen[id] = resolved;
      });
    }
    return chosen;
  };
  return {
    rulings: read('ruling', game.rulings, resolveRulings),
    dials: read('dial', game.machine.table.dials, resolveDials),
  };
}

/** Reads house rules from YAML or JSON, with every id and value in its standard spelling. */
export function parseHouse(game: Game, text: string, source: string): HouseRules {
  const { data, at } = readDocument(text, source, houseSchema);
  const chosen = readChoices(game, { data, at }, 'these are house rules');
  const { about, house } = data;
  return {
    ...(about && { about }),
    ...(house !== undefined && {
      house: at(['house'], () => lookUp(`house of ${game.id}`, game.houses ?? {}, house)[0]),
    }),
    ...chosen,
  };
}

/** House rules as YAML, or as JSON if `file` ends in `.json`. */
export function printHouse(game: Game, { about, house, rulings = {}, dials = {} }: HouseRules, file?: string): string {
  return printDocument({ format: HOUSE_FORMAT, game: game.id, about, house, rulings, dials }, file);
}
