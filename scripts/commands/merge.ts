import type { Command } from 'commander';
import { addFlags, type Flags, SETTINGS_FLAGS } from '../cli/flags.ts';

/** The flags that put the question. Only these are taken from a shard, so that it can load no code and write no file. */
const QUESTION_FLAGS: ReadonlySet<string> = new Set([
  ...SETTINGS_FLAGS,
  ...['claim', 'depth', 'maxStates', 'games', 'seed', 'symmetry', 'engine'],
  ...['all', 'play', 'rotate', 'speeds', 'measure', 'sweep'],
]);

export function addCommand(program: Command): void {
  const command = program
    .command('merge')
    .description('Gives the answer of a command that was run with --shard, from the files of its shards.')
    .argument('<file...>', 'the files that the shards wrote')
    .option('--chart <file>', 'draw a sweep as an SVG picture')
    .action((paths: string[], flags: Flags) => merge(program, paths, flags));
  addFlags(command, ['workers', 'save', 'config', 'json']);
}

/** Runs the shards' own command again, with their results in place of its jobs. */
async function merge(program: Command, paths: readonly string[], flags: Flags): Promise<void> {
  const [{ readShard }, { expectOneRun }] = await Promise.all([
    import('../jobs/shard-file.ts'),
    import('../jobs/shards.ts'),
  ]);
  const merged = paths.map((path) => readShard(path));
  await expectOneRun(merged, flags.config);
  const command = program.commands.find((known) => known.name() === merged[0].command) as Command;
  command.hook('preAction', () => {
    for (const name of Object.keys(command.opts()))
      if (!QUESTION_FLAGS.has(name)) command.setOptionValue(name, undefined);
    for (const [name, value] of Object.entries({ ...flags, merged })) command.setOptionValue(name, value);
  });
  await command.parseAsync(merged[0].words, { from: 'user' });
}
