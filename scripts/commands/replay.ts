import type { Command } from 'commander';
import { wantsWitness } from '../../engine/check/claims.ts';
import { replay } from '../../engine/replay/replay.ts';
import { formatRefusal, formatReplay } from '../../engine/report/replay.ts';
import { InputError } from '../../engine/spec/errors.ts';
import { findGame, loadGames } from '../cli/config.ts';
import { addFlags, type Flags } from '../cli/flags.ts';
import { UNFINISHED, VIOLATED } from '../cli/status.ts';
import { print, printJson } from '../cli/terminal.ts';

export function addCommand(program: Command): void {
  const command = program
    .command('replay')
    .description('What happened in this saved game?')
    .argument('<file>', 'a game saved with --save, or a trace from --json')
    .action(replayFile);
  addFlags(command, ['config', 'json']);
}

async function replayFile(file: string, flags: Flags): Promise<void> {
  const [{ parseTrace, withCheckedCards }, { readText }] = await Promise.all([
    import('../../engine/files/trace-file.ts'),
    import('../cli/disk.ts'),
  ]);
  const saved = parseTrace(readText(file), file);
  const game = findGame(await loadGames(flags.config), saved.game);
  const trace = withCheckedCards(game, saved, file);
  const story = replay(game, trace);
  if (story.refusal) throw new InputError(`${file} does not fit the rules: ${formatRefusal(trace, story.refusal)}`);
  if (flags.json) printJson({ game: game.id, ...story });
  else print(formatReplay(game, trace, story));
  if (story.triggered.some((claim) => !wantsWitness(claim))) process.exitCode = VIOLATED;
  else if (story.undecided) process.exitCode = UNFINISHED;
}
