import type { Command } from 'commander';
import type { Attempt } from '../../engine/find/find.ts';
import { Playhouse } from '../../engine/model/playhouse.ts';
import { resolveSettings } from '../../engine/model/settings.ts';
import { formatCardsNote } from '../../engine/report/sheet.ts';
import type { Game } from '../../engine/spec/game.ts';
import { findGame, loadGames } from '../cli/config.ts';
import { addFlags, type Flags, requestOf, SETTINGS_FLAGS } from '../cli/flags.ts';
import { saveTrace } from '../cli/save.ts';
import { UNFINISHED } from '../cli/status.ts';
import { print, printJson, terminalControl } from '../cli/terminal.ts';
import { showPosition } from './position.ts';

export function addCommand(program: Command): void {
  const command = program
    .command('find')
    .description('Can this situation ever arise? Gives the shortest game that reaches it.')
    .argument('<game>', 'the game to search')
    .argument(
      '[condition...]',
      'a named situation, or an expression such as "me.book.size = 0" (default: list the names)',
    )
    .action(find);
  addFlags(command, [...SETTINGS_FLAGS, 'move', 'depth', 'maxStates', 'games', 'seed', 'save', 'config', 'json']);
}

async function find(name: string, words: string[], flags: Flags, command: Command): Promise<void> {
  if (flags.move !== undefined && words.length > 0) command.error('error: Give a condition or --move, not both.');
  if (flags.move !== undefined) return showPosition(name, flags);
  const game = findGame(await loadGames(flags.config), name);
  return words.length > 0 ? seek(game, words.join(' '), flags) : listNames(game, flags);
}

async function listNames(game: Game, flags: Flags): Promise<void> {
  const [{ vocabularyOf }, { formatVocabulary }] = await Promise.all([
    import('../../engine/find/vocabulary.ts'),
    import('../../engine/report/find.ts'),
  ]);
  const vocabulary = vocabularyOf(new Playhouse(game, resolveSettings(game, await requestOf(game, flags))));
  if (flags.json) printJson({ game: game.id, ...vocabulary });
  else print(formatVocabulary(vocabulary));
}

async function seek(game: Game, condition: string, flags: Flags): Promise<void> {
  const [{ planFinding }, { findSituation }, { formatAnswer, formatAttempt, formatQuestion }] = await Promise.all([
    import('../../engine/find/plan.ts'),
    import('../../engine/find/find.ts'),
    import('../../engine/report/find.ts'),
  ]);
  const plan = planFinding(game, await requestOf(game, flags), condition);
  if (!flags.json) print([...formatCardsNote(game, plan.jobs[0].settings), ...formatQuestion(game, plan)]);
  const { depth, maxStates, games, seed } = flags;
  const attempts: Attempt[] = [];
  const answers: Attempt[] = [];
  for (const { settings, situation } of plan.jobs) {
    const control = terminalControl(`${game.title}, ${settings.scope}`);
    const made = await findSituation(game, settings, situation, { depth, maxStates, games, seed, ...control });
    if (!flags.json) print(made.map(formatAttempt));
    attempts.push(...made);
    answers.push(made[made.length - 1]);
    if (made.some(({ trace }) => trace) || control.signal?.aborted) break;
  }
  const { trace } = answers[answers.length - 1];
  const isOpen = !trace && answers.some(({ verdict }) => verdict === 'unfinished');
  const verdict = trace ? 'witnessed' : isOpen ? 'unfinished' : 'unreached';
  const complete = Boolean(trace) || answers.every((answer) => answer.method === 'search' && answer.complete);
  if (flags.json) {
    const runs = attempts.map((attempt) => ({ ...attempt, trace: undefined }));
    printJson({
      game: game.id,
      condition,
      found: Boolean(trace),
      verdict,
      complete,
      runs,
      skipped: plan.skipped,
      trace,
    });
  } else print(formatAnswer(game, attempts));
  await saveTrace(trace, flags);
  if (isOpen) process.exitCode = UNFINISHED;
}
