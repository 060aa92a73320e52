import type { Choice, Model } from './model.ts';
import type { Listing } from './offers.ts';

/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Die = (bound: number) => number;

/** Picks evenly among the seats that can act, then among that seat's choices. */
export function pickChoice(choices: readonly Choice[], die: Die): Choice {
  const first = choices[0].offer.seat;
  if (first === choices[choices.length - 1].offer.seat) return choices[die(choices.length)];
  const seats = [...new Set(choices.map(({ offer }) => offer.seat))];
  const seat = seats[die(seats.length)];
  const own = choices.filter(({ offer }) => offer.seat === seat);
  return own[die(own.length)];
}

export function pickOutcome({ values, weights, size }: Listing, die: Die): unknown {
  if (size === 1) return values[0];
  let total = 0;
  for (let index = 0; index < size; index++) total += weights[index];
  let index = 0;
  for (let left = die(total); left >= weights[index]; index++) left -= weights[index];
  return values[index];
}

/** Makes a choice, with chance deciding by its weights. Follow it with `commit` or `revert`. */
export function playWithChance(model: Model, choice: Choice, die: Die): void {
  model.play(choice, pickOutcome(model.outcomesOf(choice), die));
}
