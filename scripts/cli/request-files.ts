import { existsSync } from 'node:fs';
import type { HouseRules } from '../../engine/files/house-file.ts';
import type { SettingsRequest } from '../../engine/model/settings.ts';
import type { SheetRow } from '../../engine/spec/cards.ts';
import type { Game } from '../../engine/spec/game.ts';

/** One of the game's own houses, or else a file of house rules. */
export async function readHouse(game: Game, nameOrFile: string): Promise<HouseRules> {
  const isOwn = Object.hasOwn(game.houses ?? {}, nameOrFile);
  if (isOwn || !(/[./\\]/.test(nameOrFile) || existsSync(nameOrFile))) return { house: nameOrFile };
  const [{ parseHouse }, { readText }] = await Promise.all([
    import('../../engine/files/house-file.ts'),
    import('./disk.ts'),
  ]);
  return parseHouse(game, readText(nameOrFile), nameOrFile);
}

export async function readCards(game: Game, file: string): Promise<SheetRow[]> {
  const [{ parseSheet }, { sheetOf }, { readText }] = await Promise.all([
    import('../../engine/files/sheet-file.ts'),
    import('../../engine/files/sheet-rows.ts'),
    import('./disk.ts'),
  ]);
  return parseSheet(sheetOf(game), readText(file), file);
}

const notesShown = new Set<string>();

/** The request, starting from a position file. What the file left out is told once, on standard error. */
export async function startingFrom(game: Game, file: string, request: SettingsRequest): Promise<SettingsRequest> {
  const [{ parsePosition }, { readText }] = await Promise.all([
    import('../../engine/files/position-file.ts'),
    import('./disk.ts'),
  ]);
  const position = parsePosition(game, readText(file), file, request);
  for (const note of position.notes.filter((text) => !notesShown.has(text))) {
    notesShown.add(note);
    console.error(`${file}: ${note}`);
  }
  return position.request;
}
