import type { Worker } from 'node:worker_threads';
import type { ProofJob, Proofs } from '../../engine/prove/raise.ts';
import type { Control } from '../../engine/search/control.ts';
import { START_MILLISECONDS, startThread } from './start-thread.ts';
import { answer, type Reply, resultIn } from './tasks.ts';
import type { Order, Report } from './thread.ts';

/**
 * Works at the proofs that a check expects to need in a thread of their own, while the check searches and samples.
 * A proof that is wanted before that thread is worth starting, or that was not expected, is run here.
 */
export class Prover {
  private worker: Worker | undefined;
  private readonly replies = new Map<number, Reply<'prove'>>();
  private failure: Error | undefined;
  private wake: (() => void) | undefined;

  constructor(
    private expected: readonly ProofJob[],
    private readonly config: string | undefined,
    private readonly signal: AbortSignal | undefined,
  ) {
    setTimeout(() => this.begin(), START_MILLISECONDS).unref();
  }

  async prove(job: ProofJob, control: Control): Promise<Proofs> {
    const { worker, replies } = this;
    if (!worker) this.expected = this.expected.filter(({ game }) => game !== job.game);
    const index = this.expected.findIndex((other) => JSON.stringify(other) === JSON.stringify(job));
    if (!worker || index < 0) return resultIn(await answer({ kind: 'prove', job }, this.config, control));
    control.progress?.('proving');
    worker.ref();
    while (!replies.has(index)) {
      if (this.failure) throw this.failure;
      await new Promise<void>((wake) => {
        this.wake = wake;
      });
    }
    worker.unref();
    return resultIn(replies.get(index) as Reply<'prove'>);
  }

  private begin(): void {
    if (this.expected.length === 0 || this.signal?.aborted) return;
    const take = (report: Report<'prove'>): void => {
      if (report !== 'ready') this.replies.set(report.index, report.reply);
      if (this.replies.size === this.expected.length) void worker.terminate();
      this.wake?.();
    };
    const fail = (error: Error): void => {
      this.failure ??= error;
      this.wake?.();
    };
    const worker = startThread('prove', this.config, take, fail);
    for (const [index, job] of this.expected.entries()) worker.postMessage({ index, job } satisfies Order);
    this.signal?.addEventListener('abort', () => worker.postMessage('stop' satisfies Order));
    this.worker = worker;
  }
}
