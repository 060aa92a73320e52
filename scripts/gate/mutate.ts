import { Command } from 'commander';
import { mutantsOf } from '../../engine/gate/mutants.ts';
import { type Catch, catchMutant } from '../../engine/gate/mutation.ts';
import { formatColumns } from '../../engine/report/columns.ts';
import { findGames, loadGames } from '../cli/config.ts';
import { describeFailure } from '../cli/failure.ts';
import { addFlags, type Flags } from '../cli/flags.ts';

const DEFAULT_MAX_STATES = 20_000;

async function mutate(names: string[], flags: Flags & { only?: string }): Promise<void> {
  const rows = [['Game', 'Mutants', 'Break a claim', 'Spec error', 'Only diff sees', 'No difference seen']];
  for (const game of findGames(await loadGames(flags.config), names)) {
    const counts: Record<Catch['by'], number> = { claim: 0, fault: 0, diff: 0, nothing: 0 };
    const mutants = mutantsOf(game).filter(({ name }) => name.includes(flags.only ?? ''));
    for (const mutant of mutants) {
      const { by, detail } = await catchMutant(game, mutant, flags.maxStates ?? DEFAULT_MAX_STATES);
      counts[by]++;
      console.log(`${by.padEnd(8)}${game.id}: ${mutant.name}: ${detail}`);
    }
    rows.push([game.title, ...[mutants.length, ...Object.values(counts)].map(String)]);
  }
  console.log(['', ...formatColumns(rows)].join('\n'));
}

const command = new Command('mutate')
  .description('Flips, drops and shifts each guard and action, and says what catches each mutant first.')
  .argument('[game...]', 'the games to mutate (default: all)')
  .option('--only <text>', 'only the mutants whose names hold this text')
  .action(mutate);

await addFlags(command, ['maxStates', 'config'])
  .parseAsync()
  .catch((error) => {
    console.error(describeFailure(error));
    process.exitCode = 2;
  });
