import { fileURLToPath } from 'node:url';
import { Worker } from 'bullmq';
import { counted } from '../../engine/report/words.ts';
import { InputError } from '../../engine/spec/errors.ts';
import { loadGames } from '../cli/config.ts';
import { note, terminalControl } from '../cli/terminal.ts';
import { codeFingerprint } from '../workers/fingerprint.ts';
import { type Parcel, QUEUE_NAME, type Receipt, Server } from './redis.ts';

/** A job whose worker has not been heard from for this long goes back on the queue. */
const LOCK_MILLISECONDS = 10_000;
/** A job that outlives more workers than this is given up, as it may be what kills them. */
const MAX_WORKERS_LOST = 3;

/** Runs the jobs of a queue, each in a sandbox so that this thread is free to keep its lock, until Ctrl-C. */
export async function serve(url: string, config: string | undefined, threads: number): Promise<void> {
  const server = new Server(url);
  await loadGames(config);
  const code = await codeFingerprint(config);
  const connection = await server.connect({ maxRetriesPerRequest: null });
  const worker = new Worker<Parcel, Receipt>(QUEUE_NAME, fileURLToPath(new URL('./sandbox.js', import.meta.url)), {
    connection,
    name: code,
    concurrency: threads,
    useWorkerThreads: true,
    workerThreadsOptions: { workerData: { config } },
    lockDuration: LOCK_MILLISECONDS,
    stalledInterval: LOCK_MILLISECONDS / 2,
    maxStalledCount: MAX_WORKERS_LOST,
    runRetryDelay: 1000,
  });
  let last = '';
  const log = (line: string): void => {
    if (line !== last) note(line);
    last = line;
  };
  const nameOf = ({ id, data }: { id?: string; data: Parcel }): string => `${data.kind} ${data.job?.game}, job ${id}`;
  worker.on('error', (error) => log(`${server.name}: ${server.describe(error)}.`));
  worker.on('failed', (job, error) => log(`Failed ${job ? nameOf(job) : 'a job'}: ${server.describe(error)}.`));
  worker.on('active', (job) => job.data.code === code && log(`Started ${nameOf(job)}.`));
  log(`Taking jobs from ${server.name}, on ${counted(threads, 'thread')}.`);
  try {
    await new Promise<void>((stop, fail) => {
      terminalControl('').signal?.addEventListener('abort', () => stop());
      worker.on('completed', (job, receipt) => {
        if (!('refusedBy' in receipt)) log(`Finished ${nameOf(job)}.`);
        else if (receipt.refusedBy === code) log('Refused a job that was made with another spec or version.');
        else fail(new InputError('The spec has been edited since this worker started. Start it again.'));
      });
    });
    log('Finishing the jobs in hand. Press Ctrl-C again to leave them to other workers.');
  } finally {
    await worker.close();
    connection.disconnect();
  }
}
