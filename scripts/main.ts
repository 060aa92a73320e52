import { Command, CommanderError } from 'commander';
import { addExamples } from './cli/examples.ts';
import { describeFailure, withoutLogins } from './cli/failure.ts';
import { BAD_INPUT } from './cli/status.ts';
import { addCards } from './commands/cards.ts';
import { addCheck } from './commands/check.ts';
import { addCompare } from './commands/compare.ts';
import { addDiff } from './commands/diff.ts';
import { addDocs } from './commands/docs.ts';
import { addFind } from './commands/find.ts';
import { addInit } from './commands/init.ts';
import { addMatrix } from './commands/matrix.ts';
import { addMerge } from './commands/merge.ts';
import { addOdds } from './commands/odds.ts';
import { addPlay } from './commands/play.ts';
import { addPosition } from './commands/position.ts';
import { addProve } from './commands/prove.ts';
import { addReplay } from './commands/replay.ts';
import { addRulings } from './commands/rulings.ts';
import { addSimulate } from './commands/simulate.ts';
import { addTable } from './commands/table.ts';
import { addWorker } from './commands/worker.ts';

// Deep enough to reach a spec's own line from within XState.
Error.stackTraceLimit = 30;

const program = new Command('rules-lawyer')
  .description('Formal specs of tabletop games, and the verifier that checks them.')
  .configureOutput({ outputError: (text, write) => write(withoutLogins(text)) })
  .exitOverride();

addCheck(program);
addReplay(program);
addFind(program);
addPosition(program);
addRulings(program);
addCompare(program);
addMatrix(program);
addOdds(program);
addSimulate(program);
addProve(program);
addDiff(program);
addDocs(program);
addCards(program);
addTable(program);
addPlay(program);
addMerge(program);
addWorker(program);
addInit(program);
addExamples(program);

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) console.error(describeFailure(error));
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
}
