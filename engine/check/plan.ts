import { resolveSettings, type Settings, type SettingsRequest } from '../model/settings.ts';
import type { Sheet, SheetRow, Trial } from '../spec/cards.ts';
import { InputError, unknownName } from '../spec/errors.ts';
import type { Game } from '../spec/game.ts';
import { type CheckOptions, defaultScopes } from './check.ts';
import { isSameRow } from './stand-ins.ts';

const TRIAL_PREFIX = 'trial:';
/** Where the search of one card's trial stops, unless the user sets a limit. */
export const TRIAL_STATE_LIMIT = 2_000_000;

/** A scope that a check had to leave out. */
export interface Skipped {
  readonly game: string;
  readonly scope: string;
  readonly reason: string;
}

/** The settings that one `check` of a game runs. */
export interface Plan {
  readonly scopes: readonly Settings[];
  readonly skipped: readonly Skipped[];
}

/** The name of the card that a scope tries out, if it is a trial. */
export function cardOnTrial(scope: string): string | undefined {
  return scope.startsWith(TRIAL_PREFIX) ? scope.slice(TRIAL_PREFIX.length) : undefined;
}

/** The scope that is asked for, or else the default scopes and a trial of each card that is new or changed. */
export function planCheck(game: Game, request: SettingsRequest, engine?: CheckOptions['engine']): Plan {
  if (request.scope !== undefined) return { scopes: [settingsIn(game, request, request.scope)], skipped: [] };
  const { sheet, scopes: declared } = game.machine.table;
  const changed = request.sheet?.filter((row) => !sheet?.rows.some((own) => isSameRow(own, row))) ?? [];
  const scopes: Settings[] = [];
  const skipped: Skipped[] = [];
  for (const scope of [...defaultScopes(game, engine), ...changed.map(({ name }) => TRIAL_PREFIX + name)]) {
    try {
      const absent = Object.keys(declared[scope]?.cards ?? {}).filter((name) =>
        request.sheet?.every((row) => row.name !== name),
      );
      if (absent.length > 0) throw new InputError(`It deals ${absent.join(', ')}, which the sheet does not have.`);
      scopes.push(settingsIn(game, request, scope));
    } catch (error) {
      // A scope cut from the game's own cards may not suit another sheet, but the whole game must.
      if (!(error instanceof InputError) || !request.sheet || scope === 'printed') throw error;
      if (declared[scope]) settingsIn(game, { ...request, sheet: undefined }, scope);
      skipped.push({ game: game.id, scope, reason: error.message });
    }
  }
  if (scopes.length === 0) throw new InputError(`No scope of ${game.id} suits this sheet. ${skipped[0].reason}`);
  return { scopes, skipped };
}

function settingsIn(game: Game, request: SettingsRequest, scope: string): Settings {
  const name = cardOnTrial(scope);
  const { table } = game.machine;
  if (name === undefined || !table.sheet) return resolveSettings(game, { ...request, scope });
  const rows = request.sheet ?? table.sheet.rows;
  const row = rows.find((known) => known.name.toLowerCase() === name.trim().toLowerCase());
  if (!row)
    throw unknownName(
      `card of ${game.id}`,
      name,
      rows.map((known) => known.name),
    );
  const trial = trialOf(game, table.sheet, row, rows);
  const scopes = { [TRIAL_PREFIX + row.name]: { about: '', method: 'search', dials: trial.dials } as const };
  const onTrial = { ...game, machine: { ...game.machine, table: { ...table, scopes } } };
  return resolveSettings(onTrial, { ...request, scope: TRIAL_PREFIX + row.name, sheet: trial.rows });
}

/** The game's own trial, or without one, `tiny` with the card added. */
function trialOf(game: Game, sheet: Sheet, row: SheetRow, rows: readonly SheetRow[]): Trial {
  if (sheet.trial) return sheet.trial(row, rows);
  const { dials, cards } = game.machine.table.scopes.tiny ?? {};
  const others = rows.filter((other) => other !== row && (!cards || Object.hasOwn(cards, other.name)));
  return {
    dials: dials as Trial['dials'],
    rows: [...others.map((other) => ({ ...other, ...cards?.[other.name] })), row],
  };
}
