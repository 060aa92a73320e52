import { CHANCE, type Fate, type GameGraph, LIVE, Pacer, patienceFor, SEVERAL, type Solving } from './game-graph.ts';

/** The most by which a forced chance may fall short of the truth. */
export const FORCING_ERROR = 4e-10;
/** A value that grows by no more than this factor has only been rounded. */
const ROUNDING = 1 + 4 * Number.EPSILON;

/** Whose win is sought, and whether what is in doubt goes its way: the order of secret choices, and unexplored play. */
export interface Aim {
  readonly seat: number;
  readonly isHopeful: boolean;
}

function prizeOf(fate: Fate, { seat, isHopeful }: Aim): number {
  if (typeof fate === 'string') return fate === 'unexplored' && isHopeful ? 1 : 0;
  return fate.winners.includes(seat) ? 1 / fate.winners.length : 0;
}

/** The most components of several states that one game can pass through. Their errors add up. */
function loopsInARow({ stateCount, firstChoice, firstEdge, targets, order, componentStarts }: GameGraph): number {
  const ahead = new Int32Array(stateCount);
  for (let component = 1; component < componentStarts.length; component++) {
    const from = componentStarts[component - 1];
    const to = componentStarts[component];
    let most = 0;
    for (let index = from; index < to; index++) {
      const end = firstEdge[firstChoice[order[index] + 1]];
      for (let edge = firstEdge[firstChoice[order[index]]]; edge < end; edge++)
        most = Math.max(most, ahead[targets[edge]]);
    }
    for (let index = from; index < to; index++) ahead[order[index]] = to - from > 1 ? most + 1 : most;
  }
  return ahead[0];
}

/** By state, the chance of a win that one seat can force against all the others. */
class Forcing {
  readonly values: Float64Array;
  /** Of the latest sweep: whether a value grew by more than rounding, and the most that one grew for its size. */
  private hasGrown = false;
  private growth = 0;
  private readonly prizes: readonly number[];
  private readonly pacer = new Pacer();

  constructor(
    private readonly graph: GameGraph,
    private readonly aim: Aim,
  ) {
    this.values = new Float64Array(graph.stateCount);
    this.prizes = graph.fates.map((fate) => prizeOf(fate, aim));
  }

  *solve(): Solving<Float64Array> {
    const { order, componentStarts } = this.graph;
    const gap = FORCING_ERROR / Math.max(1, loopsInARow(this.graph));
    for (let component = 1; component < componentStarts.length; component++) {
      const from = componentStarts[component - 1];
      const to = componentStarts[component];
      if (to - from === 1) this.values[order[from]] = this.worthOf(order[from]);
      else if (!(yield* this.settle(order.slice(from, to).reverse(), gap))) return undefined;
      if (this.pacer.isDue(1)) yield;
    }
    return this.values;
  }

  /**
   * Optimistic value iteration (Hartmanns and Kaminski). Sweeps from zero never pass the true values, which are the
   * least that a sweep leaves alone. So any values that a sweep does not raise lie above the truth: guess some just
   * over the lower ones, and stop only once a sweep has borne them out.
   */
  private *settle(states: Int32Array, gap: number): Solving<true> {
    const { values, pacer } = this;
    let sweeps = 0;
    for (let calm = gap / 16; sweeps < patienceFor(states.length); calm /= 8) {
      do {
        this.sweep(states);
        if (pacer.isDue(states.length)) yield;
      } while (++sweeps < patienceFor(states.length) && this.growth > calm);
      if (this.growth === 0) return true;
      const lower = Float64Array.from(states, (state) => values[state]);
      for (const state of states) values[state] *= 1 + gap / 2;
      this.hasGrown = true;
      for (let tries = 4 + sweeps; tries > 0 && this.hasGrown; tries--, sweeps++) {
        this.sweep(states);
        if (pacer.isDue(states.length)) yield;
      }
      const isBorneOut = !this.hasGrown && states.every((state, index) => values[state] <= lower[index] + gap);
      for (let index = 0; index < states.length; index++) values[states[index]] = lower[index];
      if (isBorneOut) return true;
    }
    return undefined;
  }

  private sweep(states: Int32Array): void {
    const { values } = this;
    let hasGrown = false;
    let growth = 0;
    for (let index = 0; index < states.length; index++) {
      const old = values[states[index]];
      const value = this.worthOf(states[index]);
      values[states[index]] = value;
      if (value > old * ROUNDING) hasGrown = true;
      if (value - old > growth * value) growth = (value - old) / value;
    }
    this.hasGrown = hasGrown;
    this.growth = growth;
  }

  private worthOf(state: number): number {
    const { fateOf, movers, firstChoice, seats } = this.graph;
    if (fateOf[state] !== LIVE) return this.prizes[fateOf[state]];
    const { seat, isHopeful } = this.aim;
    const first = firstChoice[state];
    const end = firstChoice[state + 1];
    if (movers[state] === CHANCE) return this.worthOfRun(state, first, end);
    let mine = -1;
    let theirs = 2;
    for (let choice = first; choice < end; choice++) {
      const worth = this.worthOfRun(state, choice, choice + 1);
      if (seats[choice] === seat) mine = Math.max(mine, worth);
      else theirs = Math.min(theirs, worth);
    }
    // At worst a secret choice is made first and seen, and at best it is made last.
    return mine < 0 || (movers[state] === SEVERAL && isHopeful) ? theirs : mine;
  }

  /** The worth of picking evenly among some choices, again and again until play leaves the state. */
  private worthOfRun(state: number, first: number, end: number): number {
    const { firstEdge, targets, chances } = this.graph;
    const { values } = this;
    let sum = 0;
    let leaving = 0;
    for (let edge = firstEdge[first], last = firstEdge[end]; edge < last; edge++) {
      if (targets[edge] === state) continue;
      sum += chances[edge] * values[targets[edge]];
      leaving += chances[edge];
    }
    return sum === 0 ? 0 : sum / leaving;
  }
}

export function forcedChances(graph: GameGraph, aim: Aim): Solving<Float64Array> {
  return new Forcing(graph, aim).solve();
}
