import type { Settings } from '../model/settings.ts';
import type { SheetRow } from '../spec/cards.ts';
import type { Game } from '../spec/game.ts';

export function isSameRow(left: SheetRow, right: SheetRow): boolean {
  return Object.entries(left).every(([key, value]) => String(value) === String(right[key as keyof SheetRow]));
}

/** The note of a game's sheet, if any card in play is one of that sheet's own, as printed or as the scope cuts it. */
export function standInNote(
  { machine }: Game,
  { scope, cards }: Pick<Settings, 'scope' | 'cards'>,
): string | undefined {
  const { sheet, scopes } = machine.table;
  const isOwn = (row: SheetRow): boolean =>
    sheet?.rows.some((own) => isSameRow({ ...own, ...scopes[scope]?.cards?.[own.name] }, row)) ?? false;
  return (cards ?? sheet?.rows)?.some(isOwn) ? sheet?.note : undefined;
}
