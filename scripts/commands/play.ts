import { randomInt } from 'node:crypto';
import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { resolveSettings } from '../../engine/model/settings.ts';
import { traceOf } from '../../engine/replay/trace.ts';
import { InputError } from '../../engine/spec/errors.ts';
import { findGame, loadGames } from '../cli/config.ts';
import { addFlags, type Flags, requestOf, SETTINGS_FLAGS } from '../cli/flags.ts';
import { saveTrace } from '../cli/save.ts';
import { print } from '../cli/terminal.ts';

export function addCommand(program: Command): void {
  const command = program
    .command('play')
    .description('Play a game in the terminal.')
    .argument('<game>', 'the game to play')
    .option('--play <players>', 'person or a policy for each seat; the last fills the rest', 'person,greedy')
    .action(play);
  addFlags(command, [...SETTINGS_FLAGS, 'seed', 'save', 'config']);
}

async function play(name: string, flags: Flags & { play: string }): Promise<void> {
  const [{ Match }, { PERSON, MAX_SEED }, { policyNamed }, { TerminalGame }] = await Promise.all([
    import('../../engine/play/match.ts'),
    import('../../engine/play/autoplay.ts'),
    import('../../engine/simulate/policies.ts'),
    import('../table/terminal-game.ts'),
  ]);
  const game = findGame(await loadGames(flags.config), name);
  const match = new Match(game, resolveSettings(game, await requestOf(game, flags)));
  const named = flags.play
    .split(',')
    .map((typed) => (typed.trim().toLowerCase() === PERSON ? PERSON : policyNamed(game, typed).name));
  if (named.length > Math.max(2, match.seats.length))
    throw new InputError(`--play names ${named.length} players, and the game has ${match.seats.length} seats.`);
  const players = match.seats.map((_, seat) => named[Math.min(seat, named.length - 1)]);
  const { seed = randomInt(MAX_SEED) } = flags;
  print([`${game.title}, seed ${seed}. ${match.seats.map((seat, index) => `${seat}: ${players[index]}`).join(', ')}.`]);

  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const lines = terminal[Symbol.asyncIterator]();
  let isOpen = true;
  terminal.on('close', () => {
    isOpen = false;
  });
  try {
    await new TerminalGame(match, { players, seed }, async (prompt) => {
      terminal.setPrompt(prompt);
      if (isOpen) terminal.prompt();
      return (await lines.next()).value;
    }).run();
  } finally {
    terminal.close();
  }
  await saveTrace(traceOf(game, match.settings, match.moves), flags);
}
