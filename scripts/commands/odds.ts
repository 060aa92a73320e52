import { type Command, Option } from 'commander';
import { resolveSettings } from '../../engine/model/settings.ts';
import type { Play } from '../../engine/odds/odds.ts';
import { InputError } from '../../engine/spec/errors.ts';
import { findGame, loadGames } from '../cli/config.ts';
import { addFlags, type Flags, requestOf, SETTINGS_FLAGS } from '../cli/flags.ts';
import { saveTrace } from '../cli/save.ts';
import { UNFINISHED } from '../cli/status.ts';
import { print, printJson, terminalControl } from '../cli/terminal.ts';

export function addCommand(program: Command): void {
  const command = program
    .command('odds')
    .description('What are the exact chances? Solves tiny, or the scope that you name.')
    .argument('<game>')
    .addOption(new Option('--play <how>', 'how every seat plays').choices(['random', 'best']).default('random'))
    .action(odds);
  addFlags(command, [...SETTINGS_FLAGS, 'depth', 'maxStates', 'save', 'config', 'json']);
}

async function odds(name: string, flags: Flags & { play: Play }): Promise<void> {
  const [{ oddsOf }, { RaceError }, { formatOdds }] = await Promise.all([
    import('../../engine/odds/odds.ts'),
    import('../../engine/odds/race.ts'),
    import('../../engine/report/odds.ts'),
  ]);
  const game = findGame(await loadGames(flags.config), name);
  const request = await requestOf(game, flags);
  const settings = resolveSettings(game, { ...request, scope: request.scope ?? (request.from ? 'printed' : 'tiny') });
  const isBounded = settings.from !== undefined || flags.depth !== undefined || flags.maxStates !== undefined;
  if (game.machine.table.scopes[settings.scope].method === 'sample' && !isBounded) {
    throw new InputError(
      `The scope ${settings.scope} of ${game.id} is too large to search. Use simulate, or set --depth or --max-states.`,
    );
  }
  const control = { ...flags, ...terminalControl(`${game.title}, ${settings.scope}`) };
  const answer = await oddsOf(game, settings, flags.play, control).catch(async (error) => {
    if (error instanceof RaceError) await saveTrace(error.trace, flags);
    throw error;
  });
  if (flags.json) printJson(answer);
  else print(formatOdds(game, answer));
  await saveTrace(undefined, flags);
  if (!answer.complete) process.exitCode = UNFINISHED;
}
