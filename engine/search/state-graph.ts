import { IntList } from './int-list.ts';

/** The moves between numbered states, added in the order of their source. */
export class StateGraph {
  readonly targets = new IntList();
  /** The states in which the game is over. */
  readonly endings = new IntList();
  readonly firstEdges = new IntList();

  addEdge(from: number, to: number): void {
    while (this.firstEdges.length <= from) this.firstEdges.push(this.targets.length);
    this.targets.push(to);
  }

  /** The edges of a state run from this up to that of the next state. */
  firstEdge(state: number): number {
    return state < this.firstEdges.length ? this.firstEdges.get(state) : this.targets.length;
  }

  /** Visits each strongly connected component after all those that it leads to (Tarjan's algorithm). */
  forEachComponent(stateCount: number, visit: (members: Int32Array, from: number, to: number) => void): void {
    const DONE = 2 ** 31 - 1;
    const lowest = new Int32Array(stateCount);
    const open = new Int32Array(stateCount);
    const pathEdges = new Uint32Array(stateCount);
    const pathRanks = new Int32Array(stateCount);
    let openCount = 0;
    let depth = 0;
    // A state's rank is its place in `open`, plus one.
    const enter = (state: number): void => {
      open[openCount++] = state;
      lowest[state] = openCount;
      pathRanks[depth] = openCount;
      pathEdges[depth++] = this.firstEdge(state);
    };
    enter(0);
    while (depth > 0) {
      const rank = pathRanks[depth - 1];
      const state = open[rank - 1];
      if (pathEdges[depth - 1] < this.firstEdge(state + 1)) {
        const target = this.targets.get(pathEdges[depth - 1]);
        if (lowest[target] === 0) enter(target);
        else {
          if (lowest[target] < lowest[state]) lowest[state] = lowest[target];
          pathEdges[depth - 1]++;
        }
        continue;
      }
      depth--;
      if (lowest[state] !== rank) continue;
      visit(open, rank - 1, openCount);
      while (openCount >= rank) lowest[open[--openCount]] = DONE;
    }
  }

  /** The states of a shortest way from a state back to itself, that state first and last. */
  shortestLoop(start: number): number[] {
    const parents = new Map<number, number>();
    const queue = [start];
    for (const state of queue) {
      for (let edge = this.firstEdge(state); edge < this.firstEdge(state + 1); edge++) {
        const target = this.targets.get(edge);
        if (target === start) {
          const loop = [start];
          for (let step = state; step !== start; step = parents.get(step) as number) loop.push(step);
          return [start, ...loop.reverse()];
        }
        if (parents.has(target)) continue;
        parents.set(target, state);
        queue.push(target);
      }
    }
    throw new Error(`State ${start} lies on no loop.`);
  }
}

/** The lowest-numbered states, so the nearest to the start, that show each fault of finishing. */
export interface Finishing {
  /** No ending can be reached from here. */
  readonly doomed: number | undefined;
  /** Play can come back here. */
  readonly looping: number | undefined;
}

export function analyseFinishing(graph: StateGraph, stateCount: number): Finishing {
  const canFinish = new Uint8Array(stateCount);
  for (let index = 0; index < graph.endings.length; index++) canFinish[graph.endings.get(index)] = 1;
  let doomed = stateCount;
  let looping = stateCount;
  graph.forEachComponent(stateCount, (members, from, to) => {
    let finishes = 0;
    let loops = to - from > 1;
    let first = stateCount;
    for (let index = from; index < to; index++) {
      const state = members[index];
      first = Math.min(first, state);
      finishes |= canFinish[state];
      for (let edge = graph.firstEdge(state), end = graph.firstEdge(state + 1); edge < end; edge++) {
        const target = graph.targets.get(edge);
        finishes |= canFinish[target];
        loops ||= target === state;
      }
    }
    for (let index = from; index < to; index++) canFinish[members[index]] = finishes;
    if (!finishes) doomed = Math.min(doomed, first);
    if (loops) looping = Math.min(looping, first);
  });
  return { doomed: doomed < stateCount ? doomed : undefined, looping: looping < stateCount ? looping : undefined };
}
