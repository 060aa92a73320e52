import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { answer, type JobOf, type Kind, prepare, type Reply } from './tasks.ts';

export type Order<K extends Kind = Kind> = { readonly index: number; readonly job: JobOf<K> } | 'stop';
export type Report<K extends Kind = Kind> = { readonly index: number; readonly reply: Reply<K> } | 'ready';

const { kind, config } = workerData as { kind: Kind; config: string | undefined };
const port = parentPort as MessagePort;
const interruption = new AbortController();
let work = prepare(kind, config).then(() => port.postMessage('ready'));

port.on('message', (order: Order) => {
  if (order === 'stop') return interruption.abort();
  work = work.then(async () => {
    const reply = await answer({ kind, job: order.job }, config, { signal: interruption.signal });
    port.postMessage({ index: order.index, reply } satisfies Report);
  });
});
