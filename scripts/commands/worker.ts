import type { Command } from 'commander';
import { InputError } from '../../engine/spec/errors.ts';
import { addFlags, type Flags } from '../cli/flags.ts';
import { workerCount } from '../workers/search-aids.ts';

export function addCommand(program: Command): void {
  const command = program
    .command('worker')
    .description('Runs the jobs that check, matrix and simulate send to a --queue, until Ctrl-C.')
    .action(worker);
  addFlags(command, ['queue', 'workers', 'config']);
}

async function worker(flags: Flags): Promise<void> {
  if (flags.queue === undefined) throw new InputError('Name the queue to serve, as in --queue redis://localhost:6379.');
  const { serve } = await import('../jobs/serve.ts');
  await serve(flags.queue, flags.config, workerCount(flags));
}
