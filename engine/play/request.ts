import { isSameRow } from '../check/stand-ins.ts';
import { resolveSettings, type Settings, type SettingsRequest } from '../model/settings.ts';
import { withNotesKept } from '../position/explain.ts';
import { readPosition } from '../position/read.ts';
import { writePosition } from '../position/write.ts';
import { settingsOf, traceOf } from '../replay/trace.ts';
import type { Game } from '../spec/game.ts';

/** How some settings depart from their scope, so that another scope can be asked for under the same rules. */
export function departuresOf(game: Game, { scope, dials, rulings, cards }: Settings): SettingsRequest {
  const usual = resolveSettings(game, Object.hasOwn(game.machine.table.scopes, scope) ? { scope } : {});
  const unusual = <Value>(values: Readonly<Record<string, Value>>, own: Settings['dials']): Record<string, Value> =>
    Object.fromEntries(Object.entries(values).filter(([id, value]) => value !== own[id]));
  const isOwnSheet =
    cards?.length === usual.cards?.length && (cards ?? []).every((row, at) => isSameRow(row, usual.cards?.[at] ?? row));
  return {
    dials: unusual(dials, usual.dials),
    rulings: unusual(rulings, usual.rulings),
    sheet: isOwnSheet ? undefined : cards,
  };
}

export type RuleChange = Partial<Pick<Settings, 'rulings' | 'dials'>>;

/** The settings under other readings or dials. New dials may change the pack, so a position is laid out again. */
export function withRules(game: Game, before: Settings, change: RuleChange): Settings {
  const asked = { rulings: { ...before.rulings, ...change.rulings }, dials: { ...before.dials, ...change.dials } };
  const settings = settingsOf(game, traceOf(game, { ...before, ...asked }, []));
  const { scope, dials, rulings, cards, from } = settings;
  if (!from || Object.keys(dials).every((id) => dials[id] === before.dials[id])) return withNotesKept(game, settings);
  return readPosition(game, writePosition(game, before, from), { scope, dials, rulings, sheet: cards }).settings;
}
