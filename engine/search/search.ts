import type { Model, StepVisitor } from '../model/model.ts';
import type { MoveEvent } from '../model/playhouse.ts';
import type { PlayFault } from '../table/faults.ts';
import { breathe, type Control, type Stop } from './control.ts';
import { IntList } from './int-list.ts';
import { notRepeatable, successorPrint, withoutRandomness } from './repeatable.ts';
import type { StateGraph } from './state-graph.ts';
import { FULL, hashWords, MAX_STATES, StateSet } from './state-set.ts';

const BATCH = 64;
const STATES_PER_SLICE = 4096;
const SPARE_BYTES = 256 * 2 ** 20;
/** The first states, and one in this many after them, are expanded again at the end to test repeatability. */
const PROBE_EVERY = 1024;
const PROBE_FIRST = 128;

/** Watches a search. The model shows the state or step that each call is about. */
export interface Observer {
  /** Ends the search early. */
  readonly isSatisfied: boolean;
  state(id: number): void;
  step(from: number, weight: number, isFirst: boolean): void;
  /** An unfinished game has no move. */
  stuck(id: number): void;
  /** A move could not be completed. The search ends with the current depth. */
  fault(from: number, fault: PlayFault): void;
}

/** How a search ended: having seen every state, or not. */
export type SearchEnd = 'complete' | 'satisfied' | 'fault' | Stop;

/** Visits every state that a model can reach from the one that it shows, breadth first. */
export class Search implements StepVisitor {
  readonly states: StateSet;
  transitions = 0;
  /** How many states lie at each distance from the start, as far as all have been checked. */
  readonly statesByDepth: number[] = [];
  end: SearchEnd | undefined = undefined;
  private readonly parents = new IntList();
  private readonly width: number;
  private readonly batch: Int32Array;
  private readonly batchSources = new Int32Array(BATCH);
  private readonly batchHashes = new Int32Array(BATCH + 1);
  private readonly prints = new Map<number, number>();
  private batched = 0;
  private current = 0;
  private depthStart = 0;
  private depthEnd = 1;
  /** Ends the search once the current depth is done. */
  private pendingEnd: SearchEnd | undefined = undefined;

  constructor(
    readonly model: Model,
    private readonly observer: Observer,
    private readonly control: Control = {},
    /** Is given every move, in the order that the observer sees them. */
    readonly graph?: StateGraph,
  ) {
    this.width = model.codec.width;
    this.states = new StateSet(this.width, Math.min(control.maxStates ?? MAX_STATES, MAX_STATES));
    this.batch = new Int32Array(BATCH * this.width);
    model.pack(this.batch, 0);
    this.states.add(this.batch, 0);
    this.parents.push(-1);
  }

  async run(): Promise<SearchEnd> {
    const { control, states } = this;
    while (!this.end) {
      if (control.signal?.aborted) this.end = 'interrupted';
      else if (states.size > STATES_PER_SLICE && this.isLowOnMemory()) this.end = 'low-memory';
      else this.advance(STATES_PER_SLICE);
      await breathe(control, () => `${states.size.toLocaleString('en')} states, depth ${this.statesByDepth.length}`);
    }
    this.expectRepeatable();
    return this.end;
  }

  /** Searches to the end with no pause, for small jobs. */
  runNow(): SearchEnd {
    while (!this.end) this.advance(STATES_PER_SLICE);
    return this.end;
  }

  load(id: number): void {
    this.model.load(this.states.wordsOf(id), this.states.offsetOf(id));
  }

  /** A shortest game that reaches a state. */
  movesTo(id: number): MoveEvent[] {
    const path: number[] = [];
    for (let state = id; state >= 0; state = this.parents.get(state)) path.push(state);
    return this.movesAlong(path.reverse());
  }

  movesAlong(path: readonly number[]): MoveEvent[] {
    const { model } = this;
    const words = new Int32Array(this.width);
    return path.slice(1).map((target, index) => {
      let found: MoveEvent | undefined;
      const step = (): void => {
        model.pack(words, 0);
        if (this.states.equals(target, words, 0)) found ??= model.event;
      };
      this.load(path[index]);
      model.expand({ step, fault() {} });
      if (!found) throw notRepeatable('a move that was made once could not be made again');
      return found;
    });
  }

  step(weight: number, isFirst: boolean): void {
    this.model.pack(this.batch, this.batched * this.width);
    this.observer.step(this.current, weight, isFirst);
    this.batchSources[this.batched++] = this.current;
    if (this.batched === BATCH) this.flush();
  }

  fault(fault: PlayFault): void {
    this.observer.fault(this.current, fault);
    this.pendingEnd = 'fault';
  }

  private advance(count: number): void {
    try {
      withoutRandomness(() => {
        for (let left = count; left > 0 && !this.end; left--) this.visitNext();
      });
    } catch (error) {
      if (!(error instanceof RangeError && /allocation failed/i.test(error.message))) throw error;
      this.end = 'low-memory';
    }
  }

  private visitNext(): void {
    const { model, observer, current: id } = this;
    this.load(id);
    observer.state(id);
    if (model.phase.ending !== undefined) this.graph?.endings.push(id);
    else if (this.statesByDepth.length === this.control.depth) {
      if (model.legalChoices().length === 0) observer.stuck(id);
      else this.pendingEnd = 'depth-limit';
    } else {
      if (id < PROBE_FIRST || id % PROBE_EVERY === 0) this.prints.set(id, successorPrint(model));
      if (model.expand(this) === 0) observer.stuck(id);
    }
    if (++this.current === this.depthEnd) this.finishDepth();
    if (observer.isSatisfied) this.end ??= 'satisfied';
  }

  private finishDepth(): void {
    this.flush();
    if (this.end) return;
    this.statesByDepth.push(this.depthEnd - this.depthStart);
    this.depthStart = this.depthEnd;
    this.depthEnd = this.states.size;
    this.end = this.pendingEnd ?? (this.current === this.depthEnd ? 'complete' : undefined);
  }

  private flush(): void {
    const { states, batch, batchHashes, batchSources, batched, width, graph } = this;
    this.batched = 0;
    for (let index = 0; index < batched; index++) batchHashes[index] = hashWords(batch, index * width, width);
    let touched = 0;
    for (let index = 0; index < batched; index++) touched |= states.touch(batchHashes[index]);
    // Stored so that the reads above are not optimised away.
    batchHashes[BATCH] = touched;
    for (let index = 0; index < batched; index++) {
      const id = states.add(batch, index * width, batchHashes[index]);
      if (id === FULL) {
        this.end = 'state-limit';
        return;
      }
      if (id === this.parents.length) this.parents.push(batchSources[index]);
      graph?.addEdge(batchSources[index], id);
      this.transitions++;
    }
  }

  private isLowOnMemory(): boolean {
    if (this.current % (STATES_PER_SLICE * 8) !== 0) return false;
    const forAnalysis = this.graph ? this.states.size * 17 : 0;
    return (
      (this.control.freeMemory?.() ?? Number.POSITIVE_INFINITY) < SPARE_BYTES + this.states.bytesToGrow + forAnalysis
    );
  }

  private expectRepeatable(): void {
    for (const [id, print] of this.prints) {
      this.load(id);
      if (successorPrint(this.model) !== print || successorPrint(this.model) !== print) {
        throw notRepeatable('the same state led to different moves at different times');
      }
    }
  }
}
