import type { GameGraph } from './game-graph.ts';

/** Of the positions where a type of move vies with another, in how many every best choice is of that type. */
export interface Need {
  positions: number;
  onlyBest: number;
}

export function needsOf(graph: GameGraph, isBest: Uint8Array, typeNames: readonly string[]): Record<string, Need> {
  const { stateCount, movers, firstChoice, types } = graph;
  const needs = typeNames.map((): Need => ({ positions: 0, onlyBest: 0 }));
  for (let state = 0; state < stateCount; state++) {
    const first = firstChoice[state];
    const end = firstChoice[state + 1];
    // The choices of one type lie together.
    if (first === end || movers[state] < 0 || types[first] === types[end - 1]) continue;
    let firstBest = -1;
    let lastBest = -1;
    for (let choice = first; choice < end; choice++) {
      if (choice === first || types[choice] !== types[choice - 1]) needs[types[choice]].positions++;
      if (!isBest[choice]) continue;
      lastBest = types[choice];
      if (firstBest < 0) firstBest = lastBest;
    }
    if (firstBest === lastBest) needs[firstBest].onlyBest++;
  }
  return Object.fromEntries(
    typeNames.map((type, index) => [type, needs[index]] as const).filter(([, need]) => need.positions > 0),
  );
}
