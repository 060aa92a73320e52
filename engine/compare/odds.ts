import type { WeightedEvent } from '../model/referee.ts';
import type { Glossary } from './sides.ts';

/** A move's chance, once its choice is made, is `weight` in `total`. */
export interface Odds {
  readonly weight: number;
  readonly total: number;
}

/** One choice's distinct outcomes, each with the place where it is first listed. */
export interface ChoiceOdds {
  total: number;
  readonly outcomes: Map<string, { readonly index: number; weight: number }>;
}

export function sameOdds(first: Odds, second: Odds): boolean {
  return BigInt(first.weight) * BigInt(second.total) === BigInt(second.weight) * BigInt(first.total);
}

/** Groups moves by choice and outcome, however often and in whatever order the rules list them. */
export function tallyOdds(moves: readonly WeightedEvent[], glossary?: Glossary): Map<string, ChoiceOdds> {
  const choices = new Map<string, ChoiceOdds>();
  for (const [index, { event, weight }] of moves.entries()) {
    const choiceKey = JSON.stringify([glossary?.moveType(event.type) ?? event.type, event.seat, event.choice]);
    const outcomeKey = JSON.stringify(event.outcome ?? null);
    const choice = choices.get(choiceKey) ?? { total: 0, outcomes: new Map() };
    const outcome = choice.outcomes.get(outcomeKey) ?? { index, weight: 0 };
    choice.total += weight;
    outcome.weight += weight;
    choices.set(choiceKey, choice);
    choice.outcomes.set(outcomeKey, outcome);
  }
  return choices;
}
