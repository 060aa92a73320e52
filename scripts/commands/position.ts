import type { Command } from 'commander';
import { resolveSettings } from '../../engine/model/settings.ts';
import { InputError } from '../../engine/spec/errors.ts';
import { findGame, loadGames } from '../cli/config.ts';
import { addFlags, type Flags, requestOf, SETTINGS_FLAGS } from '../cli/flags.ts';
import { print, printJson } from '../cli/terminal.ts';

export function addCommand(program: Command): void {
  const command = program
    .command('position')
    .description('What can be done in this position? With --move, is that move legal, and why?')
    .argument('<game>', 'the game that is on the table')
    .action((name: string, flags: Flags) => showPosition(name, flags));
  addFlags(command, [...SETTINGS_FLAGS, 'move', 'config', 'json']);
}

/** Also answers `--move` for the other commands that take it, which may ask about one ruling alone. */
export async function showPosition(name: string, flags: Flags, ruling?: string): Promise<void> {
  const game = findGame(await loadGames(flags.config), name);
  if (flags.from === undefined) throw new InputError('Give the position with --from <position-file>.');
  const settings = resolveSettings(game, await requestOf(game, flags));
  const [{ surveyPosition }, { explainMove }, { formatExplanation, formatHeading, formatSurvey }] = await Promise.all([
    import('../../engine/position/survey.ts'),
    import('../../engine/position/explain.ts'),
    import('../../engine/report/position.ts'),
  ]);
  const survey = surveyPosition(game, settings);
  const explanation = flags.move === undefined ? undefined : explainMove(game, settings, flags.move, ruling);
  if (flags.json) printJson({ game: game.id, scope: settings.scope, ...survey, ...explanation });
  else
    print([
      ...formatHeading(game, settings, survey),
      ...(explanation ? formatExplanation(explanation) : formatSurvey(survey)),
    ]);
}
