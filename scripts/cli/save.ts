import type { Trace } from '../../engine/replay/trace.ts';
import type { Flags } from './flags.ts';
import { commandLine } from './terminal.ts';

/** Carries out `--save`, and says so on standard error. */
export async function saveTrace(trace: Trace | undefined, { save, config }: Flags): Promise<void> {
  if (save === undefined) return;
  if (!trace) {
    console.error(`There is no game to save, so ${save} was not written.`);
    return;
  }
  const [{ printTrace }, { writeText }] = await Promise.all([
    import('../../engine/files/trace-file.ts'),
    import('./disk.ts'),
  ]);
  writeText(save, printTrace(trace));
  console.error(`Saved. Replay it with: ${commandLine(['replay', save, ...(config ? ['--config', config] : [])])}`);
}
