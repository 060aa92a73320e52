import type { Command } from 'commander';
import { isSampled, scopesToCompare } from '../../engine/compare/scopes.ts';
import { byId, lookUp, resolveSettings } from '../../engine/model/settings.ts';
import { formatCardsNote } from '../../engine/report/sheet.ts';
import type { RulingEntry } from '../../engine/rulings/catalogue.ts';
import { InputError } from '../../engine/spec/errors.ts';
import { findGame, loadGames } from '../cli/config.ts';
import { addFlags, type Flags, requestOf, SETTINGS_FLAGS, settingsWords } from '../cli/flags.ts';
import { UNFINISHED } from '../cli/status.ts';
import { commandLine, print, printJson, terminalControl } from '../cli/terminal.ts';
import { showPosition } from './position.ts';

type RulingsFlags = Flags & { search?: string[] };

export function addCommand(program: Command): void {
  const command = program
    .command('rulings')
    .description('What is ambiguous, and what does each reading break?')
    .argument('<game>', 'the game')
    .argument('[ruling]', 'only this ruling, with its clauses, tried at the printed size too')
    .option('--search <words...>', 'find the rulings that fit a dispute, in your own words')
    .action(rulings);
  addFlags(command, [...SETTINGS_FLAGS, 'move', 'claim', 'depth', 'maxStates', 'games', 'seed', 'config', 'json']);
}

async function rulings(name: string, ruling: string | undefined, flags: RulingsFlags): Promise<void> {
  if (flags.move !== undefined) return showPosition(name, flags, ruling);
  const [{ listRulings }, { tryReadings }, { formatRulings }, { withLocator }] = await Promise.all([
    import('../../engine/rulings/catalogue.ts'),
    import('../../engine/rulings/breakage.ts'),
    import('../../engine/report/rulings.ts'),
    import('../cli/locate.ts'),
  ]);
  if (ruling !== undefined && flags.search) throw new InputError('Name a ruling or give --search, but not both.');
  const game = findGame(await loadGames(flags.config), name);
  const request = await requestOf(game, flags);
  const id = ruling === undefined ? undefined : lookUp(`ruling of ${game.id}`, byId(game.rulings), ruling)[0];
  const [smallest, ...larger] = request.scope === undefined ? scopesToCompare(game) : [request.scope];
  const sampled = larger.filter((scope) => id !== undefined && isSampled(game, scope));
  const scopes = [smallest, ...sampled].map((scope) => resolveSettings(game, { ...request, scope }));

  const all = withLocator((locate) => listRulings(game, scopes[0].rulings, locate));
  const chosen = await choose(all, id, flags.search);
  const options = { ...flags, claims: flags.claim, ...terminalControl(game.title) };
  const breakage = await tryReadings(game, chosen, scopes, options);
  if (flags.json) printJson({ game: game.id, ...breakage });
  else if (chosen.length === 0) {
    const listing = `To read them all: ${commandLine(['rulings', game.id, ...settingsWords(flags)])}`;
    print([flags.search ? `No ruling of ${game.title} fits those words. ${listing}` : `${game.title} has no rulings.`]);
  } else {
    const next = chosen.find(({ readings }) => readings.length > 1);
    print([
      ...formatRulings(breakage, id !== undefined || flags.search !== undefined),
      ...formatCardsNote(game, scopes[0]),
      ...(next
        ? [`To see whether one matters: ${commandLine(['compare', game.id, next.id, ...settingsWords(flags)])}`]
        : []),
    ]);
  }
  if (!breakage.complete) process.exitCode = UNFINISHED;
}

async function choose(all: RulingEntry[], id: string | undefined, words: string[] | undefined): Promise<RulingEntry[]> {
  if (words) return (await import('../../engine/rulings/search.ts')).searchRulings(all, words.join(' '));
  return all.filter((entry) => id === undefined || entry.id === id);
}
