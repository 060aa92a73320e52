import { type GameGraph, LIVE, Pacer, patienceFor, type Solving } from './game-graph.ts';
import { canStopUnder, type Plan } from './plans.ts';
import { expectedVisits } from './visits.ts';

/** A loop is left once all but this share of the chance that came into it has gone out. */
const LEFT_BEHIND = 1e-13;
/** A loop of up to so many states that drains slowly is solved by elimination. */
const MOST_TO_ELIMINATE = 3000;

/** Where the chance of a game ends up. */
export interface Flow {
  /** In the order of the graph's `fates`. */
  readonly byFate: readonly number[];
  readonly endless: number;
  /** The chance left behind in loops. No figure is short by more than this. */
  readonly unplaced: number;
  /** How many moves a game takes on average, if every game stops. */
  readonly moves: number;
}

/** Pours a chance of 1 in at the start, and follows it through one component after another. */
export function* followPlan(graph: GameGraph, plan: Plan): Solving<Flow> {
  const { fateOf, firstChoice, firstEdge, targets, chances, order, componentStarts } = graph;
  const canStop = canStopUnder(graph, plan);
  const mass = new Float64Array(graph.stateCount);
  const flow = { byFate: graph.fates.map(() => 0), endless: 0, unplaced: 0, moves: 0 };
  const pacer = new Pacer();

  const pour = (state: number, amount: number): void => {
    flow.moves += amount;
    for (let choice = firstChoice[state]; choice < firstChoice[state + 1]; choice++) {
      const share = amount * plan[choice];
      for (let edge = firstEdge[choice]; edge < firstEdge[choice + 1]; edge++)
        mass[targets[edge]] += share * chances[edge];
    }
  };
  const sweep = (from: number, to: number): void => {
    for (let index = from; index < to; index++) {
      const state = order[index];
      const amount = mass[state];
      if (amount === 0) continue;
      mass[state] = 0;
      if (fateOf[state] !== LIVE) flow.byFate[fateOf[state]] += amount;
      else if (canStop[state]) pour(state, amount);
      else flow.endless += amount;
    }
  };
  const massIn = (from: number, to: number): number => {
    let sum = 0;
    for (let index = from; index < to; index++) sum += mass[order[index]];
    return sum;
  };
  const eliminate = (from: number, to: number): void => {
    const members = order.subarray(from, to).filter((state) => canStop[state]);
    for (const [index, visits] of expectedVisits(graph, plan, members, mass).entries()) pour(members[index], visits);
    for (const state of members) mass[state] = 0;
  };

  mass[0] = 1;
  for (let component = componentStarts.length - 1; component > 0; component--) {
    const from = componentStarts[component - 1];
    const to = componentStarts[component];
    let left = massIn(from, to);
    const enough = left * LEFT_BEHIND;
    for (let sweeps = 0; left > enough; sweeps++) {
      if (sweeps > patienceFor(to - from)) return undefined;
      if (to - from <= MOST_TO_ELIMINATE && sweeps === 100 + (to - from) * 4) eliminate(from, to);
      sweep(from, to);
      left = massIn(from, to);
      if (pacer.isDue(to - from)) yield;
    }
    flow.unplaced += left;
  }
  return flow;
}
