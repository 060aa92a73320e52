import type { Model } from '../model/model.ts';
import type { Control, Stop } from '../search/control.ts';
import { IntList } from '../search/int-list.ts';
import { Search } from '../search/search.ts';
import { StateGraph } from '../search/state-graph.ts';
import type { StateSet } from '../search/state-set.ts';

/** The seats that can still win, and whether the game can still be drawn or jam. */
export interface Prospect {
  readonly seats: readonly number[];
  readonly nobody: boolean;
}

/** A mask has a bit for "nobody wins", then one for each seat. */
const NOBODY = 1;

/** Who can still win, from every state that a model can reach. */
export class Prospects {
  private readonly words: Int32Array;

  private constructor(
    private readonly model: Model,
    private readonly states: StateSet,
    private readonly masks: Int32Array,
  ) {
    this.words = new Int32Array(model.codec.width);
  }

  /** Searches from the state that the model shows. If the search is cut short, it gives the reason. */
  static async of(model: Model, control: Control): Promise<Prospects | Stop | 'fault'> {
    const stops = new IntList();
    const graph = new StateGraph();
    const noteStop = (id: number, winners: readonly number[]): void => {
      stops.push(id);
      stops.push(winners.reduce((mask, seat) => mask | (2 << seat), 0) || NOBODY);
    };
    const observer = {
      isSatisfied: false,
      state: (id: number) => model.phase.ending !== undefined && noteStop(id, model.result?.winners ?? []),
      stuck: (id: number) => noteStop(id, []),
      step(): void {},
      fault(): void {},
    };
    const search = new Search(model, observer, control, graph);
    const end = await search.run();
    if (end !== 'complete' && end !== 'satisfied') return end;
    const masks = new Int32Array(search.states.size);
    for (let index = 0; index < stops.length; index += 2) masks[stops.get(index)] = stops.get(index + 1);
    spreadBack(graph, masks);
    return new Prospects(model, search.states, masks);
  }

  maskHere(): number {
    this.model.pack(this.words, 0);
    return this.masks[this.states.add(this.words, 0)];
  }

  here(): Prospect {
    const mask = this.maskHere();
    const seats = this.model.table.layout.seats.map(({ index }) => index).filter((seat) => mask & (2 << seat));
    return { seats, nobody: (mask & NOBODY) !== 0 };
  }
}

/** Gives each state the bits of every state that it can reach. */
function spreadBack(graph: StateGraph, masks: Int32Array): void {
  graph.forEachComponent(masks.length, (members, from, to) => {
    let mask = 0;
    for (let index = from; index < to; index++) {
      const state = members[index];
      mask |= masks[state];
      for (let edge = graph.firstEdge(state); edge < graph.firstEdge(state + 1); edge++)
        mask |= masks[graph.targets.get(edge)];
    }
    for (let index = from; index < to; index++) masks[members[index]] = mask;
  });
}
