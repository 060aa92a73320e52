import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import { type BookOptions, writeBook } from '../../engine/docs/book.ts';
import { editionOf } from '../../engine/docs/facts/edition.ts';
import { contentsPage } from '../../engine/docs/pages/contents.ts';
import { PAGES } from '../../engine/docs/pages/press.ts';
import { fileName } from '../../engine/docs/shelf.ts';
import { lookUp } from '../../engine/model/settings.ts';
import { InputError } from '../../engine/spec/errors.ts';
import type { Game } from '../../engine/spec/game.ts';
import { type Flags, requestOf, settingsWords } from '../cli/flags.ts';
import { readHouse } from '../cli/request-files.ts';
import { htmlOf } from './html.ts';

/** Pages that people write beside a rulebook, by title. */
const NEIGHBOURS = { Notes: 'notes.md', Findings: 'findings.md' };

/** One game's rulebook, and where it goes. */
export interface Job {
  readonly game: Game;
  readonly folder: string;
  readonly house: BookOptions['house'];
}

/** The files, by path, that some jobs generate. */
export interface Generated {
  readonly files: Map<string, string>;
  /** As `game claim`. */
  readonly violated: string[];
}

async function houseOf(game: Game, flags: Flags): Promise<Job['house']> {
  const words = settingsWords({ ...flags, config: undefined });
  if (words.length === 0) return undefined;
  const request = await requestOf(game, flags);
  editionOf(game, request);
  const { house, about } = flags.house === undefined ? {} : await readHouse(game, flags.house);
  const name = parse(flags.house ?? flags.cards ?? 'house rules').name;
  const base = house === undefined ? undefined : lookUp('house', game.houses ?? {}, house)[1];
  return { name, about: about ?? base?.about, request, flags: words };
}

/** Checks all input before any long work begins. */
export async function planJobs(games: readonly Game[], docs: string, flags: Flags): Promise<Job[]> {
  const jobs: Job[] = [];
  for (const game of games) {
    const house = await houseOf(game, flags);
    const folder = join(docs, ...(house ? ['houses', fileName(house.name)] : ['games']), fileName(game.id));
    const rival = jobs.find((job) => job.folder === folder);
    if (rival) throw new InputError(`The games ${rival.game.id} and ${game.id} would share ${folder}. Rename one.`);
    jobs.push({ game, folder, house });
  }
  return jobs;
}

/** A house's pages as HTML too, which any browser can print. */
const printableName = (page: string): string => page.replace(/\.md(?=#|$)/, '.html');

export async function generate(jobs: readonly Job[], progress?: (text: string) => void): Promise<Generated> {
  const files = new Map<string, string>();
  const violated: string[] = [];
  for (const { game, folder, house } of jobs) {
    const neighbours = Object.entries(NEIGHBOURS).filter(([, file]) => !house && existsSync(join(folder, file)));
    const book = await writeBook(game, {
      house,
      neighbours: Object.fromEntries(neighbours),
      progress: (stage) => progress?.(`${game.id}: ${stage}`),
    });
    for (const [path, text] of book.files) files.set(join(folder, path), text);
    for (const page of house ? Object.values(PAGES) : [])
      files.set(join(folder, printableName(page)), htmlOf(book.files.get(page) as string, printableName));
    violated.push(...book.violated.map((claim) => `${game.id} ${claim}`));
  }
  return { files, violated };
}

/** The list of the games that have a rulebook, or are about to. */
export function contentsOf(games: readonly Game[], docs: string, jobs: readonly Job[]): [string, string] {
  const hasBook = (game: Game): boolean =>
    jobs.some((job) => job.game === game) || existsSync(join(docs, 'games', fileName(game.id), PAGES.rulebook));
  return [join(docs, 'games', 'README.md'), contentsPage(games.filter(hasBook))];
}
