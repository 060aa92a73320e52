import type { Model } from '../model/model.ts';
import type { MoveEvent } from '../model/playhouse.ts';
import type { IntList } from './int-list.ts';
import { notRepeatable } from './repeatable.ts';
import type { StateSet } from './state-set.ts';

/** Parents rise with their children's numbers, so one in this many bounds where the rest lie. */
export const PARENT_STRIDE = 32;

interface Explored {
  readonly model: Model;
  readonly states: StateSet;
  readonly parents: IntList;
  /** The state that the search began with, as it really was. */
  readonly start: Int32Array;
  load(id: number): void;
}

/** A move and the packed state that it really leads to, of which the search may know only a mirror image. */
interface Step {
  readonly event: MoveEvent;
  readonly words: Int32Array;
}

/** The first move from the state that the model shows to the numbered one. */
function moveTo({ model, states }: Explored, target: number): Step | undefined {
  const words = new Int32Array(states.width);
  let event: MoveEvent | undefined;
  const step = (): void => {
    if (event) return;
    model.packCanonical(words, 0);
    if (!states.equals(target, words, 0)) return;
    event = model.event;
    model.pack(words, 0);
  };
  model.expand({ step, fault() {} });
  return event && { event, words };
}

const lostMove = (): Error => notRepeatable('a move that was made once could not be made again');

/** The states of a shortest game that reaches a state. */
export function pathTo(search: Explored, id: number): number[] {
  const path = [id];
  for (let child = id; child > 0; child = path[path.length - 1]) {
    let parent = search.parents.get(Math.floor(child / PARENT_STRIDE));
    for (search.load(parent); !moveTo(search, child); search.load(parent)) if (++parent >= child) throw lostMove();
    path.push(parent);
  }
  return path.reverse();
}

/** Plays from the state that the model shows through some numbered states, and leaves it showing the last. */
function walk(search: Explored, path: readonly number[]): MoveEvent[] {
  return path.map((target) => {
    const step = moveTo(search, target);
    if (!step) throw lostMove();
    search.model.load(step.words, 0);
    return step.event;
  });
}

export function movesAlong(search: Explored, [first, ...rest]: readonly number[]): MoveEvent[] {
  if (first === 0) search.model.load(search.start, 0);
  else search.load(first);
  return walk(search, rest);
}

/** A game that reaches a loop of states and goes round it until a position really comes back. */
export function lasso(search: Explored, [first, ...loop]: readonly number[]): { moves: MoveEvent[]; loopFrom: number } {
  const moves = movesAlong(search, pathTo(search, first));
  const seenAfter = new Map<string, number>();
  for (;;) {
    const key = JSON.stringify(search.model.position);
    const loopFrom = seenAfter.get(key);
    if (loopFrom !== undefined) return { moves, loopFrom };
    seenAfter.set(key, moves.length);
    moves.push(...walk(search, loop));
  }
}
