import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { SearchTask } from '../../engine/check/by-search.ts';
import type { Crew } from '../../engine/search/dispatcher.ts';
import type { Batch, Expansion } from '../../engine/search/expander.ts';

/** A search that never has this many states waiting is over before a worker could help. */
const STATES_WORTH_A_WORKER = 25_000;
/** So that a worker has its next batch to hand while this thread is busy. */
const BATCHES_IN_HAND = 8;
/** What a worker allocates dies within a move, so more room for it would only be more memory. */
const YOUNG_MEGABYTES = 3;

interface Hand {
  readonly worker: Worker;
  readonly port: MessagePort;
  /** Undefined until it has loaded the game. */
  batches: number | undefined;
}

/** Worker threads that expand the batches of one search. They start only once the search proves large. */
export class SearchCrew implements Crew {
  private hands: Hand[] | undefined;
  private readonly inbox: Expansion[] = [];
  private failure: Error | undefined;
  private wake: (() => void) | undefined;

  constructor(
    readonly size: number,
    private readonly config: string | undefined,
    private readonly task: SearchTask,
  ) {}

  hasRoom(waiting: number): boolean {
    if (waiting >= STATES_WORTH_A_WORKER) this.hands ??= Array.from({ length: this.size }, () => this.hire());
    return this.hands?.some(({ batches = BATCHES_IN_HAND }) => batches < BATCHES_IN_HAND) ?? false;
  }

  send(batch: Batch): void {
    const load = ({ batches = Number.POSITIVE_INFINITY }: Hand): number => batches;
    const hand = (this.hands as Hand[]).reduce((least, other) => (load(other) < load(least) ? other : least));
    hand.batches = load(hand) + 1;
    hand.port.postMessage(batch);
  }

  receive(): Expansion | undefined {
    for (const hand of this.inbox.length > 0 ? [] : (this.hands ?? [])) {
      const received = receiveMessageOnPort(hand.port);
      if (received) this.take(hand, received.message);
    }
    if (this.failure) throw this.failure;
    return this.inbox.shift();
  }

  async arrival(): Promise<void> {
    if (this.inbox.length > 0 || this.failure) return;
    await new Promise<void>((wake) => {
      this.wake = wake;
    });
  }

  async dismiss(): Promise<void> {
    await Promise.all(
      (this.hands ?? []).map(({ worker, port }) => {
        port.close();
        return worker.terminate();
      }),
    );
  }

  private hire(): Hand {
    const { port1: port, port2 } = new MessageChannel();
    const module = new URL('./search-worker.ts', import.meta.url).href;
    const workerData = { module, config: this.config, task: this.task, port: port2 };
    const worker = new Worker(new URL('./boot.js', import.meta.url), {
      workerData,
      transferList: [port2],
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MEGABYTES },
    });
    const hand: Hand = { worker, port, batches: undefined };
    port.on('message', (reply) => this.take(hand, reply));
    worker.on('error', (error) => this.fail(error));
    worker.on('exit', (code) => this.fail(new Error(`A worker ended early, with status ${code}.`)));
    return hand;
  }

  private take(hand: Hand, expansion: Expansion | 'ready'): void {
    if (expansion === 'ready') hand.batches = 0;
    else {
      hand.batches = (hand.batches as number) - 1;
      this.inbox.push(expansion);
    }
    this.wake?.();
  }

  private fail(error: Error): void {
    this.failure ??= error;
    this.wake?.();
  }
}
