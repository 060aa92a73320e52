import type { Choice, Model } from '../model/model.ts';
import { type Die, pickOutcome } from '../model/random-play.ts';
import { Chooser } from './chooser.ts';
import type { Policy } from './policies.ts';

/** Decides who moves next and what they choose. */
export class Players {
  readonly chooser: Chooser;

  constructor(
    private readonly model: Model,
    private readonly speeds: readonly number[] | undefined,
  ) {
    this.chooser = new Chooser(model);
  }

  /** The next choice under a policy for each seat, or undefined if nobody can move. */
  next(policies: readonly Policy[], die: Die): Choice | undefined {
    let choices = this.model.legalChoices();
    if (choices.length <= 1) return choices[0];
    if (choices[0].offer.seat !== choices[choices.length - 1].offer.seat) {
      const seat = this.quickestOf(choices, die);
      choices = choices.filter(({ offer }) => offer.seat === seat);
    }
    return this.chooser.choose(policies[choices[0].offer.seat ?? 0], choices, die);
  }

  private quickestOf(choices: readonly Choice[], die: Die): number | undefined {
    const values: (number | undefined)[] = [];
    for (const { offer } of choices) if (!values.includes(offer.seat)) values.push(offer.seat);
    const weights = values.map((seat) => (seat === undefined ? 1 : (this.speeds?.[seat] ?? 1)));
    return pickOutcome({ values, weights, size: values.length }, die) as number | undefined;
  }
}
