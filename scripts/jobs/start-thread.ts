import { Worker } from 'node:worker_threads';
import type { Kind } from './tasks.ts';
import type { Report } from './thread.ts';

/** About what a thread takes to load the games. None is started until there has been that much work. */
export const START_MILLISECONDS = 1000;

/** Starts a thread that answers orders for one kind of job. It does not keep the process alive. */
export function startThread<K extends Kind>(
  kind: K,
  config: string | undefined,
  take: (report: Report<K>) => void,
  fail: (error: Error) => void,
): Worker {
  const workerData = { module: new URL('./thread.ts', import.meta.url).href, kind, config };
  const worker = new Worker(new URL('../workers/boot.js', import.meta.url), { workerData });
  worker.on('message', take);
  worker.on('error', fail);
  worker.on('exit', (code) => fail(new Error(`A worker ended early, with status ${code}.`)));
  worker.unref();
  return worker;
}
