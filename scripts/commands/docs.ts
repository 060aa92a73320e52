import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { counted } from '../../engine/report/words.ts';
import { InputError } from '../../engine/spec/errors.ts';
import { findGames, loadGames } from '../cli/config.ts';
import { addFlags, type Flags, settingsWords } from '../cli/flags.ts';
import { commandLine, print, printJson, progressLine } from '../cli/terminal.ts';

const MUST_STOP_CI = 1;

type DocsFlags = Flags & { readonly check?: boolean; readonly out?: string; readonly site?: string };

export function addCommand(program: Command): void {
  const command = program
    .command('docs')
    .description("Generate each game's rulebook and diagrams, or with --house, a group's own rulebook.")
    .argument('[game...]', 'the games to document (default: all)')
    .option('--check', 'change no page, and fail if any is stale')
    .option('--out <folder>', 'the docs folder (default: docs, beside the config)')
    .option('--site <folder>', 'also build the static site in this folder')
    .action(docs);
  addFlags(command, ['house', 'ruling', 'dial', 'cards', 'config', 'json']);
}

async function docs(names: string[], flags: DocsFlags): Promise<void> {
  const [{ contentsOf, generate, planJobs }, { applyChanges, changesTo }, { buildSite, expectSiteFolder }] =
    await Promise.all([import('../docs/generate.ts'), import('../docs/folder.ts'), import('../docs/site.ts')]);
  const { check, site, config } = flags;
  const root = dirname(config ?? '.');
  const { out = join(root, 'docs') } = flags;
  const games = await loadGames(config);
  const jobs = await planJobs(findGames(games, names), out, flags);
  const isHouse = jobs.some(({ house }) => house);
  if (isHouse && site !== undefined)
    throw new InputError('Write the house rulebook first, and then give --site alone.');
  if (site !== undefined) expectSiteFolder(site);

  const { files, violated } = await generate(jobs, progressLine('docs'));
  if (!isHouse) files.set(...contentsOf(games, out, jobs));
  const folders = jobs.map(({ folder }) => folder);
  const changes = changesTo(folders, files);
  if (!check) applyChanges(changes);
  const isStale = Boolean(check) && changes.length > 0;
  const buildsSite = site !== undefined && !isStale;
  const brokenLinks = buildsSite ? await buildSite(site, { root, docs: out }, config) : [];
  if (isStale || brokenLinks.length > 0) process.exitCode = MUST_STOP_CI;

  const changed = changes.map(({ path, state }) => ({ path, state }));
  if (flags.json) return printJson({ files: [...files.keys()], changed, stale: isStale, violated, brokenLinks });
  const again = ['docs', ...names, ...settingsWords(flags), ...(flags.out ? ['--out', out] : [])];
  const rulebooks = folders.map((folder) => join(folder, isHouse ? 'rulebook.html' : 'rulebook.md'));
  print([
    ...(isStale
      ? [...changed.map(({ path, state }) => `${path} is ${state}`), `To update: ${commandLine(again)}`]
      : []),
    ...(check && !isStale ? [`All ${counted(files.size, 'generated file')} are up to date.`] : []),
    ...(check ? [] : [`Generated ${counted(files.size, 'file')}, of which ${changes.length} changed:`, ...rulebooks]),
    ...(violated.length > 0 ? [`These rules break claims, as the rulebook says: ${violated.join(', ')}`] : []),
    ...(buildsSite ? [`The site begins at ${join(site, 'index.html')}`] : []),
    ...brokenLinks.map((link) => `Broken link: ${link}`),
  ]);
}
