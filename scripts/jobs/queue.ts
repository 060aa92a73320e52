import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Queue } from 'bullmq';
import type { Control } from '../../engine/search/control.ts';
import { InputError } from '../../engine/spec/errors.ts';
import { note } from '../cli/terminal.ts';
import { codeFingerprint } from '../workers/fingerprint.ts';
import { type Parcel, QUEUE_NAME, type Receipt, Server } from './redis.ts';
import { type Kind, type Reply, type RunnerOf, resultIn } from './tasks.ts';

const MAX_JOBS_QUEUED = 256;
const POLL_MILLISECONDS = 200;
const COMMAND_MILLISECONDS = 10_000;
/** How long Redis may be away before the jobs that are left are given up. */
const OUTAGE_MILLISECONDS = 60_000;
/** How long there may be no worker with this spec before that is said or, if others refuse the jobs, is an error. */
const NO_WORKER_MILLISECONDS = 5000;
/** So that Redis forgets the jobs of a command that was killed. */
const KEEP = { age: 3600 };

/** Some jobs on the queue. Redis is trusted to remember nothing: a job that it has lost is sent again. */
class Consignment {
  /** Undefined for a job that was given up. */
  readonly replies = new Map<number, Reply | undefined>();
  private readonly id = randomUUID();
  private readonly queued = new Set<number>();
  private sent = 0;
  private wasRefused = false;
  private hasSaidIdle = false;
  private workerSeenAt = performance.now();

  constructor(
    private readonly queue: Queue<Parcel, Receipt>,
    private readonly parcels: readonly Parcel[],
    private readonly server: Server,
  ) {}

  async poll(): Promise<void> {
    while (this.queued.size < MAX_JOBS_QUEUED && this.sent < this.parcels.length) this.queued.add(this.sent++);
    const reviews = await Promise.allSettled([...this.queued].map((index) => this.review(index)));
    for (const review of reviews) {
      if (review.status === 'fulfilled') continue;
      this.workerSeenAt = performance.now();
      throw review.reason;
    }
    if (this.queued.size > 0) await this.expectWorkers();
  }

  /** Takes back the jobs that no worker holds. */
  async withdraw(): Promise<void> {
    await Promise.allSettled([...this.queued].map((index) => this.queue.remove(`${this.id}-${index}`)));
  }

  private async review(index: number): Promise<void> {
    const { queue, parcels } = this;
    const jobId = `${this.id}-${index}`;
    const state = await queue.getJobState(jobId);
    if (state === 'unknown')
      await queue.add(parcels[index].kind, parcels[index], { jobId, removeOnComplete: KEEP, removeOnFail: KEEP });
    const job = state === 'completed' || state === 'failed' ? await queue.getJob(jobId) : undefined;
    if (!job) return;
    const receipt = state === 'completed' ? job.returnvalue : undefined;
    if (receipt && 'refusedBy' in receipt) this.wasRefused = true;
    else {
      if (!receipt) note(`Part ${index + 1} of ${parcels.length} was given up: ${job.failedReason}`);
      this.replies.set(index, receipt);
      this.queued.delete(index);
    }
    await queue.remove(jobId);
  }

  /** A worker is named after the fingerprint of its code. */
  private async expectWorkers(): Promise<void> {
    const workers = await this.queue.getWorkers();
    if (workers.some(({ rawname }) => rawname?.endsWith(this.parcels[0].code))) this.workerSeenAt = performance.now();
    if (performance.now() - this.workerSeenAt < NO_WORKER_MILLISECONDS) return;
    if (this.wasRefused)
      throw new InputError(
        `The workers of ${this.server.name} refuse these jobs, as their spec or version of rules-lawyer differs from this one.`,
      );
    if (!this.hasSaidIdle) note(`Waiting for a "rules-lawyer worker" with this spec to join ${this.server.name}.`);
    this.hasSaidIdle = true;
  }
}

/** Polls until a job has its reply. False if an interrupt or a long outage comes first. */
async function waitFor(index: number, consignment: Consignment, server: Server, control: Control): Promise<boolean> {
  let lostAt: number | undefined;
  while (!consignment.replies.has(index)) {
    if (control.signal?.aborted) return false;
    try {
      await consignment.poll();
      lostAt = undefined;
    } catch (error) {
      if (error instanceof InputError) throw error;
      if (lostAt === undefined) note(`${server.name} failed, and will be tried for a minute.`);
      lostAt ??= performance.now();
      if (performance.now() - lostAt > OUTAGE_MILLISECONDS) {
        note(`Gave up on ${server.name}: ${server.describe(error as Error)}.`);
        return false;
      }
    }
    if (!consignment.replies.has(index)) await sleep(POLL_MILLISECONDS);
  }
  return true;
}

/** The runner that sends jobs to the workers of a BullMQ queue. */
export async function queueRunner<K extends Kind>(
  kind: K,
  url: string,
  config: string | undefined,
): Promise<RunnerOf<K>> {
  const server = new Server(url);
  const options = { enableOfflineQueue: false, commandTimeout: COMMAND_MILLISECONDS };
  // A server that cannot be used is refused now, before a check's long searches.
  (await server.connect(options)).disconnect();
  const code = await codeFingerprint(config);
  let isGivenUp = false;
  return async function* (jobs, control) {
    if (isGivenUp) return;
    const connection = await server.connect(options);
    const queue = new Queue<Parcel, Receipt>(QUEUE_NAME, { connection }).on('error', () => {});
    const parcels = jobs.map((job) => ({ kind, job, code }));
    const consignment = new Consignment(queue, parcels, server);
    const { replies } = consignment;
    try {
      for (const index of jobs.keys()) {
        control.progress?.(`${replies.size} of ${jobs.length} parts done`);
        isGivenUp ||= !(await waitFor(index, consignment, server, control));
        const reply = replies.get(index) as Reply<K> | undefined;
        yield reply && resultIn(reply);
      }
    } finally {
      await consignment.withdraw();
      await queue.close();
      connection.disconnect();
    }
  };
}
