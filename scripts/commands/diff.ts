import type { Command } from 'commander';
import { addFlags } from '../cli/flags.ts';
import { addDiffGateFlags } from '../gate/flags.ts';
import type { DiffFlags } from '../gate/run-diff.ts';

export function addCommand(program: Command): void {
  const command = program
    .command('diff')
    .description('What did this edit do to the games? Compares the specs on disk with those of a git revision.')
    .argument('[game...]', 'the games to compare (default: all)')
    .requiredOption('--base <revision>', 'the revision to compare with, such as HEAD or origin/main')
    .action(async (names: string[], flags: DiffFlags) => (await import('../gate/run-diff.ts')).runDiff(names, flags));
  addDiffGateFlags(command);
  addFlags(command, ['scope', 'maxStates', 'games', 'seed', 'save', 'config', 'json']);
}
