import { IntList } from '../search/int-list.ts';
import { StateSet } from '../search/state-set.ts';
import { type Members, NONE, SetList } from './sets.ts';

/** The moves between numbered states, each with the combinations under which it is made. */
export class FamilyGraph {
  /** By state, the combinations under which the game is over there. */
  private readonly endings: SetList;
  private readonly labels: StateSet;
  private readonly lastEdges = new IntList();
  private readonly earlierEdges = new IntList();
  private readonly targets = new IntList();
  private readonly edgeLabels = new IntList();

  private order: Int32Array | undefined = undefined;

  constructor(private readonly width: number) {
    this.endings = new SetList(width);
    this.labels = new StateSet(width);
  }

  addState(): void {
    this.lastEdges.push(NONE);
    this.endings.extend();
  }

  addEnding(state: number, members: Members): void {
    this.endings.include(state, members);
  }

  addEdge(from: number, to: number, members: Members): void {
    this.earlierEdges.push(this.lastEdges.get(from));
    this.lastEdges.set(from, this.targets.length);
    this.targets.push(to);
    this.edgeLabels.push(this.labels.add(members, 0));
  }

  /** The combinations that reach a state from which they can reach no ending. Ask only once. */
  doomed(reached: SetList): Members {
    const canFinish = this.settle(this.endings, true);
    return this.gather((state, word) => wordOf(reached, state, word) & ~wordOf(canFinish, state, word));
  }

  /** The combinations under which play can go on for ever. It uses `reached` up. */
  looping(reached: SetList): Members {
    const canLoop = this.settle(reached, false);
    return this.gather((state, word) => wordOf(canLoop, state, word));
  }

  /**
   * Gives each state the combinations that some move of theirs takes to a state that has them, until nothing
   * changes. Sets that `grow` keep what they had, and the others can only shrink.
   */
  private settle(sets: SetList, grow: boolean): SetList {
    const { width, lastEdges, earlierEdges, targets, edgeLabels, labels } = this;
    const changedIn = new Int32Array(lastEdges.length);
    const next = new Int32Array(width);
    this.order ??= this.successorsFirst();
    for (let sweep = 1, isSettled = false; !isSettled; sweep++) {
      isSettled = true;
      for (const state of this.order) {
        let isStale = sweep === 1;
        for (let edge = lastEdges.get(state); edge !== NONE && !isStale; edge = earlierEdges.get(edge))
          isStale = changedIn[targets.get(edge)] >= sweep - 1;
        if (!isStale) continue;
        const own = sets.chunkOf(state);
        const ownAt = sets.offsetOf(state);
        for (let word = 0; word < width; word++) next[word] = grow ? own[ownAt + word] : 0;
        for (let edge = lastEdges.get(state); edge !== NONE; edge = earlierEdges.get(edge)) {
          const target = sets.chunkOf(targets.get(edge));
          const targetAt = sets.offsetOf(targets.get(edge));
          const label = labels.wordsOf(edgeLabels.get(edge));
          const labelAt = labels.offsetOf(edgeLabels.get(edge));
          for (let word = 0; word < width; word++) next[word] |= label[labelAt + word] & target[targetAt + word];
        }
        for (let word = 0; word < width; word++) {
          if (own[ownAt + word] === next[word]) continue;
          own[ownAt + word] = next[word];
          changedIn[state] = sweep;
          isSettled = false;
        }
      }
    }
    return sets;
  }

  /** The states in depth-first finishing order, in which only moves that close a loop call for another sweep. */
  private successorsFirst(): Int32Array {
    const { lastEdges, earlierEdges, targets } = this;
    const [order, path, edges] = [0, 1, 2].map(() => new Int32Array(lastEdges.length));
    const isEntered = new Uint8Array(lastEdges.length);
    let finished = 0;
    let depth = 0;
    const enter = (state: number): void => {
      if (isEntered[state]) return;
      isEntered[state] = 1;
      path[depth] = state;
      edges[depth++] = lastEdges.get(state);
    };
    for (let root = 0; root < lastEdges.length; root++) {
      for (enter(root); depth > 0; ) {
        const edge = edges[depth - 1];
        if (edge === NONE) order[finished++] = path[--depth];
        else {
          edges[depth - 1] = earlierEdges.get(edge);
          enter(targets.get(edge));
        }
      }
    }
    return order;
  }

  private gather(wordAt: (state: number, word: number) => number): Members {
    const members = new Int32Array(this.width);
    for (let state = 0; state < this.lastEdges.length; state++)
      for (let word = 0; word < this.width; word++) members[word] |= wordAt(state, word);
    return members;
  }
}

function wordOf(sets: SetList, row: number, word: number): number {
  return sets.chunkOf(row)[sets.offsetOf(row) + word];
}
