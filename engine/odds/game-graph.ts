import type { Result } from '../model/playhouse.ts';

/** In place of a seat: chance alone moves. */
export const CHANCE = -1;
/** In place of a seat: more than one can move. */
export const SEVERAL = -2;
/** In place of a fate: the state has moves. */
export const LIVE = -1;

/** Why a state has no moves in the graph. */
export type Fate = Result | 'stuck' | 'unexplored';

/** A searched game in flat arrays: each state has a run of choices, and each choice a run of edges. */
export interface GameGraph {
  readonly stateCount: number;
  readonly seatCount: number;
  readonly fates: readonly Fate[];
  /** By state, an index into `fates`, or `LIVE`. */
  readonly fateOf: Int32Array;
  /** By state, the seat that chooses there. */
  readonly movers: Int32Array;
  readonly firstChoice: Int32Array;
  /** By choice. The choices of one seat lie together. */
  readonly seats: Int32Array;
  /** By choice, its place among the game's types of move. */
  readonly types: Int32Array;
  readonly firstEdge: Int32Array;
  /** By edge. */
  readonly targets: Int32Array;
  readonly chances: Float64Array;
  /** The states by strongly connected component, each component after all those that it leads to. */
  readonly order: Int32Array;
  /** Where each component starts in `order`, and then where the last ends. */
  readonly componentStarts: Int32Array;
}

/** Long work that yields now and then, and gives undefined if a loop would not settle. */
export type Solving<Answer> = Generator<undefined, Answer | undefined>;

/** How often a loop of so many states may be swept before the solver gives up on it. */
export function patienceFor(states: number): number {
  return Math.max(20_000, 1e9 / states);
}

/** Says when enough states have been visited that it is time to yield. */
export class Pacer {
  private visits = 0;

  isDue(states: number): boolean {
    this.visits += states;
    if (this.visits < 200_000) return false;
    this.visits = 0;
    return true;
  }
}
