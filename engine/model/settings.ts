import type { StateValue } from 'xstate';
import type { SheetRow } from '../spec/cards.ts';
import { InputError, SpecError, unknownName } from '../spec/errors.ts';
import type { Game } from '../spec/game.ts';
import { idOf } from '../spec/ids.ts';
import type { TableJson } from '../table/packed-table.ts';

/** A table and where play stands on it. */
export interface Position {
  readonly state: StateValue;
  readonly table: TableJson;
}

/** Everything that decides how a game plays, as plain data. Dials and rulings go by their ids. */
export interface Settings {
  readonly scope: string;
  readonly dials: Readonly<Record<string, string | number>>;
  readonly rulings: Readonly<Record<string, string>>;
  readonly cards?: readonly SheetRow[];
  readonly from?: Position;
}

/** What a user asks for. Dials and rulings apply on top of the house, which applies on top of the scope. */
export interface SettingsRequest {
  readonly scope?: string;
  readonly house?: string;
  readonly dials?: Readonly<Record<string, string | number>>;
  readonly rulings?: Readonly<Record<string, string>>;
  /** A card sheet to use in place of the game's own. */
  readonly sheet?: readonly SheetRow[];
  readonly from?: Position;
}

/** Re-keys a record of dials or rulings by id. */
export function byId<Value>(record: Readonly<Record<string, Value>>): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [idOf(key), value]));
}

/** Looks up a name that a user typed, forgiving letter case and stray spaces. */
export function lookUp<Value>(what: string, record: Readonly<Record<string, Value>>, typed: string): [string, Value] {
  const found = Object.entries(record).find(([name]) => name.toLowerCase() === typed.trim().toLowerCase());
  if (!found) throw unknownName(what, typed, Object.keys(record));
  return found;
}

export function resolveSettings(game: Game, request: SettingsRequest = {}): Settings {
  expectKnownNames(game);
  const { table } = game.machine;
  const [scopeName, scope] = lookUp(`scope of ${game.id}`, table.scopes, request.scope ?? 'printed');
  const house =
    request.house === undefined ? undefined : lookUp(`house of ${game.id}`, game.houses ?? {}, request.house)[1];
  const dials = resolveDials(game, {
    ...byId({ ...scope.dials, ...house?.dials }),
    ...request.dials,
  } as Settings['dials']);
  const rulings = resolveRulings(game, { ...byId(house?.rulings ?? {}), ...request.rulings } as Settings['rulings']);
  const sheet = request.sheet ?? table.sheet?.rows;
  const cards = sheet && scope.cards ? rowsInScope(sheet, scope.cards, request.sheet === undefined) : sheet;
  return expectDealable(game, {
    scope: scopeName,
    dials,
    rulings,
    ...(cards && { cards }),
    ...(request.from && { from: request.from }),
  });
}

/** Specs run without a type check, so a scope or a ruling may name what the game does not have. */
function expectKnownNames({ id, machine: { table }, rulings }: Game): void {
  const dialIds = Object.keys(table.dials).map(idOf);
  for (const [name, { dials = {} }] of Object.entries(table.scopes)) {
    const stray = Object.keys(dials).find((key) => !dialIds.includes(idOf(key)));
    if (stray) throw new SpecError(`${id}: the scope ${name} sets ${stray}, which is not a dial.`, [name, stray]);
  }
  for (const [key, ruling] of Object.entries(rulings)) {
    if (!Object.hasOwn(ruling.readings, ruling.default))
      throw new SpecError(`${id}: ${key} has no reading ${ruling.default} to be its default.`, [key, 'default']);
  }
}

export function resolveDials(game: Game, asked: Settings['dials']): Settings['dials'] {
  const declared = byId(game.machine.table.dials);
  const dials = Object.fromEntries(Object.entries(declared).map(([id, { printed }]) => [id, printed]));
  for (const [typed, text] of Object.entries(asked)) {
    const [id, dial] = lookUp(`dial of ${game.id}`, declared, typed);
    const value = dial.parse(String(text));
    if (value === undefined)
      throw new InputError(`The dial ${id} cannot be ${JSON.stringify(text)}. It must be ${dial.accepts}.`);
    dials[id] = value;
  }
  return dials;
}

export function resolveRulings(game: Game, asked: Settings['rulings']): Settings['rulings'] {
  const declared = byId(game.rulings);
  const rulings = Object.fromEntries(Object.entries(declared).map(([id, ruling]) => [id, ruling.default]));
  for (const [typed, reading] of Object.entries(asked)) {
    const [id, { readings, notModelled = {} }] = lookUp(`ruling of ${game.id}`, declared, typed);
    if (Object.hasOwn(notModelled, reading)) {
      throw new InputError(
        `${id}=${reading} is not modelled. ${notModelled[reading]} Choose from: ${Object.keys(readings).join(', ')}.`,
      );
    }
    [rulings[id]] = lookUp(`reading of ${id}`, readings, reading);
  }
  return rulings;
}

/** The dials as a spec reads them, by key. */
export function dialsOf(game: Game, settings: Settings): Settings['dials'] {
  return Object.fromEntries(Object.keys(game.machine.table.dials).map((key) => [key, settings.dials[idOf(key)]]));
}

export function expectDealable(game: Game, settings: Settings): Settings {
  const reason = game.machine.table.refuse?.(dialsOf(game, settings), settings.cards ?? []);
  if (reason) throw new InputError(`${game.id} cannot be dealt in the scope ${settings.scope}: ${reason}`);
  return settings;
}

function rowsInScope(
  sheet: readonly SheetRow[],
  changes: Readonly<Record<string, Partial<SheetRow>>>,
  isOwnSheet: boolean,
): SheetRow[] {
  const missing = Object.keys(changes).find((name) => !sheet.some((row) => row.name === name));
  if (missing && isOwnSheet)
    throw new SpecError(`A scope names the card ${missing}, which the sheet does not have.`, ['scopes', missing]);
  return sheet.filter(({ name }) => Object.hasOwn(changes, name)).map((row) => ({ ...row, ...changes[row.name] }));
}
