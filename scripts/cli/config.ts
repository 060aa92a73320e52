import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { findGame } from '../../engine/model/find-game.ts';
import { InputError } from '../../engine/spec/errors.ts';
import type { Config, Game } from '../../engine/spec/game.ts';

const CONFIG_NAME = 'rules-lawyer.config.ts';

/** The named config, else the one in the current folder, else the one that comes with the product. */
export function configUrl(file: string | undefined): URL {
  if (file !== undefined && !existsSync(file)) throw new InputError(`There is no config file ${file}.`);
  const path = file ?? CONFIG_NAME;
  return existsSync(path) ? pathToFileURL(path) : new URL(`../../${CONFIG_NAME}`, import.meta.url);
}

export async function loadGames(file: string | undefined): Promise<readonly Game[]> {
  const config: Partial<Config> | undefined = (await import(configUrl(file).href)).default;
  if (!config?.games?.length)
    throw new InputError(`${file ?? CONFIG_NAME} must list some games, with "export default defineConfig({ games })".`);
  return config.games;
}

export { findGame };

/** The named games, or with no names, all of them. */
export function findGames(games: readonly Game[], names: readonly string[]): readonly Game[] {
  return names.length === 0 ? games : [...new Set(names.map((name) => findGame(games, name)))];
}
