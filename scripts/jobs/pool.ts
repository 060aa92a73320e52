import type { Worker } from 'node:worker_threads';
import type { Control } from '../../engine/search/control.ts';
import { controlOfPart } from '../../engine/search/jobs.ts';
import { START_MILLISECONDS, startThread } from './start-thread.ts';
import { answer, type JobOf, type Kind, type Reply, type ResultOf, resultIn } from './tasks.ts';
import type { Order, Report } from './thread.ts';

const REVIEW_MILLISECONDS = 100;

interface Hand {
  readonly worker: Worker;
  /** How many jobs it holds. Undefined until it has loaded the games. */
  jobs: number | undefined;
}

/** Runs jobs in this thread and, once the work proves long, in others too. It takes one list of jobs at a time. */
export class Pool<K extends Kind> {
  private readonly hands = new Set<Hand>();
  private waiting: { index: number; job: JobOf<K> }[] = [];
  private replies = new Map<number, Reply<K>>();
  private failure: Error | undefined;
  private wake: (() => void) | undefined;
  private spent = 0;
  private begun = 0;

  /** `unbegun` counts the jobs of all the lists that are to come. */
  constructor(
    private readonly kind: K,
    private readonly config: string | undefined,
    private readonly threads: number,
    private unbegun: number,
  ) {}

  async *run(jobs: readonly JobOf<K>[], control: Control): AsyncIterable<ResultOf<K>> {
    if (control.signal?.aborted) return;
    this.waiting = jobs.map((job, index) => ({ index, job }));
    this.replies = new Map();
    let count = jobs.length;
    const interrupt = (): void => {
      count -= this.waiting.splice(0).length;
      for (const { worker } of this.hands) worker.postMessage('stop' satisfies Order);
    };
    control.signal?.addEventListener('abort', interrupt);
    let reviewedAt = performance.now();
    // The threads do not keep the process alive, but this timer does.
    const timer = setInterval(() => {
      this.spent += performance.now() - reviewedAt;
      reviewedAt = performance.now();
      this.hireIfWorthwhile();
    }, REVIEW_MILLISECONDS);
    try {
      for (let index = 0; index < count; index++) {
        while (!this.replies.has(index)) await this.work(control, jobs.length);
        yield resultIn(this.replies.get(index) as Reply<K>);
      }
    } finally {
      clearInterval(timer);
      control.signal?.removeEventListener('abort', interrupt);
      this.unbegun -= this.waiting.splice(0).length;
      for (const hand of this.hands) if (hand.jobs) this.dismiss(hand);
    }
  }

  /** Runs the next job here or, if all are taken, waits for word from a thread. */
  private async work(control: Control, count: number): Promise<void> {
    if (this.failure) throw this.failure;
    const order = this.next();
    if (!order)
      return new Promise((wake) => {
        this.wake = wake;
      });
    for (const hand of this.hands) this.supply(hand);
    const { index, job } = order;
    this.replies.set(index, await answer({ kind: this.kind, job }, this.config, controlOfPart(control, index, count)));
  }

  private next(): { index: number; job: JobOf<K> } | undefined {
    const order = this.waiting.shift();
    if (order) {
      this.begun++;
      this.unbegun--;
    }
    return order;
  }

  /** While jobs are plenty a thread holds a second, so that it need not wait for this one to look up. */
  private supply(hand: Hand): void {
    while (hand.jobs !== undefined && hand.jobs < Math.min(2, this.waiting.length / this.threads)) {
      hand.jobs++;
      hand.worker.postMessage(this.next());
    }
  }

  private hireIfWorthwhile(): void {
    const left = (this.spent / Math.max(this.begun, 1)) * this.unbegun;
    if (this.spent < START_MILLISECONDS) return;
    const wanted = Math.min(this.threads - 1, this.unbegun, Math.floor(left / START_MILLISECONDS));
    while (this.hands.size < wanted) this.hire();
  }

  private hire(): void {
    const fail = (error: Error): void => {
      if (this.hands.has(hand)) this.failure ??= error;
      this.wake?.();
    };
    const worker = startThread(this.kind, this.config, (report) => this.take(hand, report), fail);
    const hand: Hand = { worker, jobs: undefined };
    this.hands.add(hand);
  }

  private take(hand: Hand, report: Report<K>): void {
    if (!this.hands.has(hand)) return;
    if (report === 'ready') hand.jobs = 0;
    else {
      hand.jobs = (hand.jobs as number) - 1;
      this.replies.set(report.index, report.reply);
    }
    this.supply(hand);
    this.wake?.();
  }

  private dismiss(hand: Hand): void {
    this.hands.delete(hand);
    void hand.worker.terminate();
  }
}
