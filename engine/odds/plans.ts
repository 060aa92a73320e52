import { CHANCE, type GameGraph, LIVE } from './game-graph.ts';

/** Chances that differ by less than this are taken to be equal. It is above the error of the solver. */
const TIE = 1e-9;

/** By choice, the chance that it is made once its state is reached. */
export type Plan = Float64Array;

/** Picks evenly among the seats that can act, then among those of the seat's choices that are allowed. */
function evenPlan({ stateCount, firstChoice, seats }: GameGraph, allowed?: Uint8Array): Plan {
  const plan = new Float64Array(seats.length);
  for (let state = 0; state < stateCount; state++) {
    const end = firstChoice[state + 1];
    let seatCount = 0;
    for (let first = firstChoice[state], last = first; first < end; first = last, seatCount++) {
      let count = 0;
      for (; last < end && seats[last] === seats[first]; last++) count += allowed ? allowed[last] : 1;
      for (let choice = first; choice < last; choice++) plan[choice] = (allowed ? allowed[choice] : 1) / count;
    }
    if (seatCount > 1) for (let choice = firstChoice[state]; choice < end; choice++) plan[choice] /= seatCount;
  }
  return plan;
}

export function randomPlan(graph: GameGraph): Plan {
  return evenPlan(graph);
}

/** By state, whether play that follows a plan from there can stop. */
export function canStopUnder(graph: GameGraph, plan: Plan): Uint8Array {
  const { fateOf, firstChoice, firstEdge, targets, order, componentStarts } = graph;
  const canStop = new Uint8Array(graph.stateCount);
  const leadsOut = (state: number): boolean => {
    for (let choice = firstChoice[state]; choice < firstChoice[state + 1]; choice++) {
      if (plan[choice] === 0) continue;
      for (let edge = firstEdge[choice]; edge < firstEdge[choice + 1]; edge++) if (canStop[targets[edge]]) return true;
    }
    return fateOf[state] !== LIVE;
  };
  for (let component = 1; component < componentStarts.length; component++) {
    const from = componentStarts[component - 1];
    const to = componentStarts[component];
    // Sweeps go to and fro, so that a long chain is marked at once whichever way it lies.
    for (let sweep = 0, left = to - from, before = left + 1; left > 0 && left < before; sweep++) {
      before = left;
      for (let step = 0; step < to - from; step++) {
        const state = order[sweep & 1 ? from + step : to - 1 - step];
        if (canStop[state] || !leadsOut(state)) continue;
        canStop[state] = 1;
        left--;
      }
    }
  }
  return canStop;
}

/**
 * Each seat keeps the most that it can force, and among such choices leaves its rivals the least.
 * `forced` holds, by seat and state, what that seat can force. `keepsOwn` marks the choices that give none of it up.
 */
export function bestPlan(graph: GameGraph, forced: readonly Float64Array[]): { plan: Plan; keepsOwn: Uint8Array } {
  const { stateCount, firstChoice, seats, firstEdge, targets, chances } = graph;
  const expected = (values: Float64Array, choice: number): number => {
    let sum = 0;
    for (let edge = firstEdge[choice]; edge < firstEdge[choice + 1]; edge++)
      sum += chances[edge] * values[targets[edge]];
    return sum;
  };
  const own = (choice: number): number => expected(forced[seats[choice]], choice);
  const denial = (choice: number): number =>
    forced.reduce((sum, values, seat) => (seat === seats[choice] ? sum : sum - expected(values, choice)), 0);
  const allowed = new Uint8Array(seats.length).fill(1);
  const scores: number[] = [];
  const narrow = (state: number, scoreOf: (choice: number) => number): void => {
    for (let first = firstChoice[state], last = first, end = firstChoice[state + 1]; first < end; first = last) {
      while (last < end && seats[last] === seats[first]) last++;
      if (last - first === 1 || seats[first] === CHANCE) continue;
      let top = Number.NEGATIVE_INFINITY;
      for (let choice = first; choice < last; choice++) {
        scores[choice - first] = allowed[choice] ? scoreOf(choice) : Number.NEGATIVE_INFINITY;
        top = Math.max(top, scores[choice - first]);
      }
      for (let choice = first; choice < last; choice++) allowed[choice] = scores[choice - first] >= top - TIE ? 1 : 0;
    }
  };
  for (let state = 0; state < stateCount; state++) narrow(state, own);
  const keepsOwn = allowed.slice();
  for (let state = 0; state < stateCount; state++) narrow(state, denial);
  // A seat that can still win must not deny its rivals by going round for ever.
  const canStop = canStopUnder(graph, evenPlan(graph, allowed));
  for (let state = 0; state < stateCount; state++) {
    if (canStop[state]) continue;
    for (let choice = firstChoice[state]; choice < firstChoice[state + 1]; choice++)
      if (seats[choice] !== CHANCE && forced[seats[choice]][state] > 0) allowed[choice] = keepsOwn[choice];
  }
  return { plan: evenPlan(graph, allowed), keepsOwn };
}
