import type { Command } from 'commander';
import { scopesToCompare } from '../../engine/compare/scopes.ts';
import type { Conflict } from '../../engine/matrix/merge.ts';
import { byId, lookUp, resolveSettings } from '../../engine/model/settings.ts';
import { formatCardsNote } from '../../engine/report/sheet.ts';
import { collect } from '../../engine/search/jobs.ts';
import { findGame, loadGames } from '../cli/config.ts';
import { addFlags, type Flags, JOB_FLAGS, requestOf, SETTINGS_FLAGS, settingsWords } from '../cli/flags.ts';
import { saveTrace } from '../cli/save.ts';
import { UNFINISHED } from '../cli/status.ts';
import { commandLine, print, printJson, terminalControl } from '../cli/terminal.ts';
import { runnerFor } from '../jobs/runner.ts';

export function addCommand(program: Command): void {
  const command = program
    .command('matrix')
    .description('Which combinations of readings are consistent? Checks every pair on tiny.')
    .argument('<game>', 'the game')
    .option('--all', 'also check every combination of the core rulings')
    .action(matrix);
  addFlags(command, [...SETTINGS_FLAGS, 'claim', 'depth', 'maxStates', ...JOB_FLAGS, 'save', 'config', 'json']);
}

async function matrix(name: string, flags: Flags & { all?: boolean }): Promise<void> {
  const [{ planMatrix }, { witnessConflicts }, { mergeMatrix }, { conflictToShow, formatMatrix }] = await Promise.all([
    import('../../engine/matrix/plan.ts'),
    import('../../engine/matrix/matrix.ts'),
    import('../../engine/matrix/merge.ts'),
    import('../../engine/report/matrix.ts'),
  ]);
  const game = findGame(await loadGames(flags.config), name);
  const request = await requestOf(game, flags);
  const settings = resolveSettings(game, { ...request, scope: request.scope ?? scopesToCompare(game)[0] });
  const { depth, maxStates } = flags;
  const plan = await planMatrix(game, settings, {
    extent: flags.all ? 'all' : 'pairs',
    claims: flags.claim,
    pinned: Object.keys(flags.ruling ?? {}).map((typed) => lookUp('ruling', byId(game.rulings), typed)[0]),
    depth,
    maxStates,
  });
  const runner = await runnerFor('matrix', plan.jobs, flags);
  if (!runner) return;
  const control = { ...terminalControl(`${game.title}, ${settings.scope}`), depth, maxStates };
  const result = await witnessConflicts(game, mergeMatrix(plan, await collect(runner(plan.jobs, control))), control);
  const commandFor = ({ readings, claim }: Conflict): string =>
    commandLine([
      ...['check', game.id, '--scope', settings.scope],
      ...settingsWords({ ...flags, ruling: { ...flags.ruling, ...readings } }),
      ...['--claim', claim, ...(depth === undefined ? [] : ['--depth', String(depth)])],
    ]);
  if (flags.json) printJson(result);
  else print([...formatCardsNote(game, settings), ...formatMatrix(game, result, commandFor)]);
  await saveTrace(conflictToShow(result)?.trace, flags);
  if (!result.complete) process.exitCode = UNFINISHED;
}
