import { Command, CommanderError } from 'commander';
import { addExamples } from './cli/examples.ts';
import { describeFailure, withoutLogins } from './cli/failure.ts';
import { BAD_INPUT } from './cli/status.ts';

const COMMANDS = [
  'check',
  'replay',
  'find',
  'position',
  'rulings',
  'compare',
  'matrix',
  'odds',
  'simulate',
  'prove',
  'diff',
  'docs',
  'cards',
  'table',
  'play',
  'merge',
  'worker',
  'init',
];

// Deep enough to reach a spec's own line from within XState.
Error.stackTraceLimit = 30;

const program = new Command('rules-lawyer')
  .description('Formal specs of tabletop games, and the verifier that checks them.')
  .configureOutput({ outputError: (text, write) => write(withoutLogins(text)) })
  .exitOverride();

// A command that is named is the only one loaded, since each adds to start-up. `merge` runs the others.
const named = COMMANDS.filter((name) => name === process.argv[2] && name !== 'merge');
const modules: { addCommand(program: Command): void }[] = await Promise.all(
  (named.length > 0 ? named : COMMANDS).map((name) => import(`./commands/${name}.ts`)),
);
for (const { addCommand } of modules) addCommand(program);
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
