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
  load(id: number): void;
}

/** The first move from the state that the model shows to the numbered one. */
function moveTo({ model, states }: Explored, target: number): MoveEvent | undefined {
  const words = new Int32Array(states.width);
  let found: MoveEvent | undefined;
  const step = (): void => {
    model.packCanonical(words, 0);
    if (states.equals(target, words, 0)) found ??= model.event;
  };
  model.expand({ step, fault() {} });
  return found;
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

export function movesAlong(search: Explored, path: readonly number[]): MoveEvent[] {
  return path.slice(1).map((target, index) => {
    search.load(path[index]);
    const move = moveTo(search, target);
    if (!move) throw lostMove();
    return move;
  });
}
