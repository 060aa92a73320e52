import { byId, type Settings } from '../model/settings.ts';
import type { Game } from '../spec/game.ts';
import { formatChangedRulings } from './run.ts';
import { formatCardsNote } from './sheet.ts';

/** Lines up rows of cells. The first column goes to the left, and so do any from `firstText` on. */
export function columns(rows: readonly (readonly string[])[], firstText = Number.POSITIVE_INFINITY): string[] {
  const widths: number[] = [];
  for (const row of rows)
    for (const [index, cell] of row.entries()) widths[index] = Math.max(widths[index] ?? 0, cell.length);
  return rows.map((row) =>
    row
      .map((cell, index) =>
        index === 0 || index >= firstText ? cell.padEnd(widths[index]) : cell.padStart(widths[index]),
      )
      .join('  ')
      .trimEnd(),
  );
}

/** The readings, dials and position by which some settings differ from their scope, leaving one id aside. */
export function formatSettings(game: Game, settings: Settings, aside?: string): string[] {
  const { dials, scopes } = game.machine.table;
  const ofScope = byId(scopes[settings.scope].dials ?? {});
  const printed = byId(dials);
  const turned = Object.entries(settings.dials).filter(
    ([id, value]) => id !== aside && value !== printed[id].parse(String(ofScope[id] ?? printed[id].printed)),
  );
  return [
    ...formatCardsNote(game, settings),
    ...formatChangedRulings(game, Object.fromEntries(Object.entries(settings.rulings).filter(([id]) => id !== aside))),
    ...(turned.length > 0 ? [`With ${turned.map((pair) => pair.join('=')).join(', ')}`] : []),
    ...(settings.from ? ['From the position given'] : []),
  ];
}
