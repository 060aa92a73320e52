import type { Choice, Model } from '../model/model.ts';
import { type Die, pickChoice, playWithChance } from '../model/random-play.ts';
import type { SeatScene } from '../model/scenes.ts';
import { SpecError } from '../spec/errors.ts';
import type { AnyTypes } from '../spec/game.ts';
import type { Style } from '../spec/study.ts';

/** A look-ahead in a game that names no horizon stops after this many moves. */
const LONGEST_LOOK = 300;

/** How good a choice is for its seat on the table that the model shows. Only `afterPlayingOn` changes it. */
export type Appraiser = (model: Model, choice: Choice, die: Die) => number;

function expectNumber(value: number, source: string): number {
  if (typeof value !== 'number' || Number.isNaN(value)) throw new SpecError(`${source} gave ${value}, not a number.`);
  return value;
}

/** The table as the seat of a choice has it, before the choice is made. */
export function sceneOf(model: Model, { offer, value }: Choice): SeatScene {
  model.move.begin(offer.type, offer.seat);
  model.move.choice = value;
  return model.step;
}

/** From -1, for a game that is lost, to 1, for one that is won. */
function standingOf(model: Model, seat: number): number {
  const { result, game } = model;
  if (!result) return Math.tanh(expectNumber(game.study?.worth?.(model.onlookers[seat] as never) ?? 0, 'worth'));
  return result.winners.includes(seat) ? 1 : result.winners.length > 0 ? -1 : 0;
}

/** The standing just after the move, averaged over its outcomes. */
export const afterOneMove: Appraiser = (model, choice) => {
  const { values, weights, size } = model.outcomesOf(choice);
  let sum = 0;
  let total = 0;
  for (let index = 0; index < size; index++) {
    model.play(choice, values[index]);
    sum += weights[index] * standingOf(model, choice.offer.seat as number);
    total += weights[index];
    model.revert();
  }
  return sum / total;
};

export function byStyle(name: string, { likes }: Style<AnyTypes>): Appraiser {
  const source = `The style ${name}`;
  return (model, choice) => expectNumber(likes(sceneOf(model, choice)), source);
}

/** The choice that a style likes best, of those that one seat has. Ties are broken at random. */
function favourite(model: Model, choices: readonly Choice[], { likes }: Style<AnyTypes>, die: Die): Choice {
  let best = pickChoice(choices, die);
  const { seat } = best.offer;
  if (seat === undefined || choices.length === 1) return best;
  let top = Number.NEGATIVE_INFINITY;
  let ties = 0;
  for (const choice of choices) {
    if (choice.offer.seat !== seat) continue;
    const liking = likes(sceneOf(model, choice));
    if (liking < top) continue;
    ties = liking > top ? 1 : ties + 1;
    top = liking;
    if (ties === 1 || die(ties) === 0) best = choice;
  }
  return best;
}

/** The standing once everyone has played on, as far as the game's horizon. */
export const afterPlayingOn: Appraiser = (model, choice, die) => {
  const { horizon = LONGEST_LOOK, playsOn, styles } = model.game.study ?? {};
  const style = playsOn === undefined ? undefined : styles?.[playsOn];
  if (playsOn !== undefined && !style)
    throw new SpecError(`playsOn names the style ${playsOn}, which the game does not have.`);
  playWithChance(model, choice, die);
  for (let left = horizon; left > 0 && model.phase.ending === undefined; left--) {
    model.commit();
    const choices = model.legalChoices();
    if (choices.length === 0) break;
    playWithChance(model, style ? favourite(model, choices, style, die) : pickChoice(choices, die), die);
  }
  return standingOf(model, choice.offer.seat as number);
};
