import type { Model } from '../model/model.ts';
import type { MoveEvent } from '../model/playhouse.ts';
import type { Checkpoints, Snapshot } from './checkpoints.ts';
import { breathe, type Control, type Stop } from './control.ts';
import { type Crew, Dispatcher } from './dispatcher.ts';
import { type Expansion, type Observer, OVER } from './expander.ts';
import { IntList } from './int-list.ts';
import { movesAlong, PARENT_STRIDE, pathTo } from './paths.ts';
import { Probes } from './probes.ts';
import type { StateGraph } from './state-graph.ts';
import { FULL, MAX_STATES, StateSet } from './state-set.ts';

export type { Observer };

const SPARE_BYTES = 256 * 2 ** 20;
const STATES_BETWEEN_MEMORY_CHECKS = 50_000;
/** What working out who can finish will need, a state. */
const ANALYSIS_BYTES = 17;

/** About how many more states each waiting one leads to, in the middle of a search. */
const DESCENDANTS_GUESS = 5;

/** How a search ended: having seen every state, or not. */
export type SearchEnd = 'complete' | 'satisfied' | 'fault' | Stop;

/** How far a search has come, as plain data. */
export interface Progress {
  /** The states before this one have been expanded. */
  next: number;
  /** The first state of the next depth. */
  depthEnd: number;
  transitions: number;
  /** How many states lie at each distance from the start, as far as all have been checked. */
  statesByDepth: number[];
  obstacle: Expansion['obstacle'];
}

/**
 * Visits every state that a model can reach from the one that it shows, breadth first. Batches may be expanded
 * anywhere, but are taken in here in order, so states get the same numbers however many workers there are.
 */
export class Search {
  readonly states: StateSet;
  readonly start: Int32Array;
  /** The parent of one state in every `PARENT_STRIDE`, from which the others can be found again. */
  readonly parents = new IntList();
  progress: Progress = { next: 0, depthEnd: 1, transitions: 0, statesByDepth: [], obstacle: undefined };
  end: SearchEnd | undefined = undefined;
  private readonly dispatcher: Dispatcher;
  private readonly probes: Probes;
  private memoryCheckedAt = 0;

  constructor(
    readonly model: Model,
    private readonly observer: Observer,
    private readonly control: Control = {},
    /** Is given every move, in the order that the observer sees them. */
    readonly graph?: StateGraph,
  ) {
    const { width } = model.codec;
    const first = new Int32Array(width);
    this.start = new Int32Array(width);
    model.pack(this.start, 0);
    model.packCanonical(first, 0);
    this.states = new StateSet(width, Math.min(control.maxStates ?? MAX_STATES, MAX_STATES));
    this.states.add(first, 0);
    this.parents.push(0);
    this.dispatcher = new Dispatcher(model, observer, this.states);
    this.probes = new Probes(model, this.states);
  }

  get transitions(): number {
    return this.progress.transitions;
  }

  get statesByDepth(): readonly number[] {
    return this.progress.statesByDepth;
  }

  async run({ crew, checkpoints }: Aids = {}): Promise<SearchEnd> {
    const { control, states, dispatcher } = this;
    dispatcher.crew = crew;
    if (checkpoints) this.resume(checkpoints);
    while (!this.end) {
      if (control.signal?.aborted) this.end = 'interrupted';
      else if (this.isLowOnMemory()) this.end = 'low-memory';
      else if (!this.advance()) await crew?.arrival();
      if (this.end === 'interrupted' || (!this.end && checkpoints?.isDue)) checkpoints?.save(this.snapshot());
      await breathe(control, () => `${states.size.toLocaleString('en')} states, depth ${this.statesByDepth.length}`);
    }
    this.probes.expectRepeatable();
    return this.end;
  }

  /** Searches to the end with no pause, for small jobs. */
  runNow(): SearchEnd {
    while (!this.end) this.advance();
    return this.end;
  }

  load(id: number): void {
    this.model.load(this.states.wordsOf(id), this.states.offsetOf(id));
  }

  /** A shortest game that reaches a state. */
  movesTo(id: number): MoveEvent[] {
    return this.movesAlong(pathTo(this, id));
  }

  movesAlong(path: readonly number[]): MoveEvent[] {
    return movesAlong(this, path);
  }

  private snapshot(): Snapshot<{ progress: Progress; observer: unknown }> {
    const { graph, states, parents, progress } = this;
    const observer = this.observer.snapshot?.();
    const graphLists = graph && { targets: graph.targets, firstEdges: graph.firstEdges, endings: graph.endings };
    return {
      lists: { states: states.rows, parents, ...graphLists, ...observer?.lists },
      data: { progress, observer: observer?.data },
    };
  }

  private resume(checkpoints: Checkpoints): void {
    const saved = checkpoints.restore<ReturnType<Search['snapshot']>['data']>(this.snapshot().lists);
    if (!saved) return;
    this.progress = saved.progress;
    this.states.reindex();
    this.observer.resume?.(saved.observer);
  }

  /** Takes in the next batch, unless it is still with a worker. */
  private advance(): boolean {
    try {
      const expansion = this.dispatcher.next(this.progress, this.statesByDepth.length === this.control.depth);
      if (expansion) this.takeIn(expansion);
      return expansion !== undefined;
    } catch (error) {
      if (!(error instanceof RangeError && /allocation failed/i.test(error.message))) throw error;
      this.end = 'low-memory';
      return true;
    }
  }

  private takeIn(expansion: Expansion): void {
    const { states, observer, progress } = this;
    const { words, count, visited, moves } = expansion;
    const knownBefore = states.size;
    observer.absorb?.(expansion.report);
    this.probes.note(expansion);
    states.expectedSize = knownBefore + (knownBefore - progress.next) * DESCENDANTS_GUESS;
    states.addRecords(words, count * (states.width + 1), moves);
    const linked = this.link(expansion, knownBefore);
    progress.transitions += linked;
    progress.next += visited;
    progress.obstacle ??= expansion.obstacle;
    if (linked < moves) this.end = 'state-limit';
    else if (progress.next === progress.depthEnd) this.finishDepth();
    if (observer.isSatisfied) this.end ??= 'satisfied';
  }

  /** Notes the parents and edges of a batch whose records now hold ids, and counts the moves that found room. */
  private link({ words, firstId, count, visited }: Expansion, knownBefore: number): number {
    const { graph, parents } = this;
    const { width } = this.states;
    const first = count * (width + 1);
    let nextMarked = Math.ceil(knownBefore / PARENT_STRIDE) * PARENT_STRIDE;
    let at = first;
    for (let index = 0; index < visited; index++) {
      const length = words[count * width + index];
      if (length === OVER) graph?.endings.push(firstId + index);
      for (const end = at + length; at < end; at += width + 1) {
        const id = words[at];
        if (id === FULL) return (at - first) / (width + 1);
        graph?.addEdge(firstId + index, id);
        if (id !== nextMarked) continue;
        parents.push(firstId + index);
        nextMarked += PARENT_STRIDE;
      }
    }
    return (at - first) / (width + 1);
  }

  private finishDepth(): void {
    const { progress } = this;
    progress.statesByDepth.push(progress.statesByDepth.reduce((left, count) => left - count, progress.depthEnd));
    progress.depthEnd = this.states.size;
    this.end = progress.obstacle ?? (progress.next === progress.depthEnd ? 'complete' : undefined);
  }

  private isLowOnMemory(): boolean {
    const { size, bytesToGrow } = this.states;
    if (size < this.memoryCheckedAt + Math.min(STATES_BETWEEN_MEMORY_CHECKS, this.memoryCheckedAt + 4096)) return false;
    this.memoryCheckedAt = size;
    const needed = SPARE_BYTES + bytesToGrow + (this.graph ? size * ANALYSIS_BYTES : 0);
    return (this.control.freeMemory?.() ?? Number.POSITIVE_INFINITY) < needed;
  }
}

/** What a long search may be given, if its observer reports and takes snapshots. */
export interface Aids {
  readonly crew?: Crew;
  readonly checkpoints?: Checkpoints;
}
