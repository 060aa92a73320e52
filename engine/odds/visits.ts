import type { GameGraph } from './game-graph.ts';
import type { Plan } from './plans.ts';

/**
 * How often each of some states is visited before play leaves them, given the chance that lies on each now.
 * It eliminates states as Grassmann, Taksar and Heyman do, without subtracting, so a rare way out loses no precision.
 */
export function expectedVisits(graph: GameGraph, plan: Plan, states: Int32Array, mass: Float64Array): Float64Array {
  const { firstChoice, firstEdge, targets, chances } = graph;
  const count = states.length;
  const columns = new Map([...states].map((state, index) => [state, index]));
  // The last column is the way out, and the last row is the chance that comes in.
  const rows = [...states].map((state) => {
    const row = new Float64Array(count + 1);
    for (let choice = firstChoice[state]; choice < firstChoice[state + 1]; choice++) {
      for (let edge = firstEdge[choice]; edge < firstEdge[choice + 1]; edge++)
        row[columns.get(targets[edge]) ?? count] += plan[choice] * chances[edge];
    }
    return row;
  });
  rows.push(Float64Array.from([...states, 0], (state) => mass[state]));
  for (let pivot = 0; pivot < count; pivot++) {
    const onward = rows[pivot];
    const leaving = onward.subarray(pivot + 1).reduce((sum, chance) => sum + chance);
    for (const row of rows.slice(pivot + 1)) {
      if (row[pivot] === 0) continue;
      row[pivot] /= leaving;
      for (let column = pivot + 1; column <= count; column++) row[column] += row[pivot] * onward[column];
    }
  }
  const visits = new Float64Array(count + 1).fill(1, count);
  for (let column = count - 1; column >= 0; column--)
    for (let row = column + 1; row <= count; row++) visits[column] += visits[row] * rows[row][column];
  return visits.subarray(0, count);
}
