import type { Choice, Model } from '../model/model.ts';
import type { Die } from '../model/random-play.ts';
import { faultOf } from '../table/faults.ts';
import { type Appraiser, afterPlayingOn } from './appraise.ts';
import type { Policy } from './policies.ts';
import { Outlook } from './redeal.ts';
import { dieFor } from './seeds.ts';

const TIE = 1e-12;

/** Chooses for seats by their policies, on tables dealt afresh from what each seat sees. */
export class Chooser {
  /** How many choices were made at random, because no re-dealt table could be played. */
  blindChoices = 0;
  private readonly actual: Int32Array;
  private readonly imagined: Int32Array;

  constructor(private readonly model: Model) {
    this.actual = new Int32Array(model.codec.width);
    this.imagined = new Int32Array(model.codec.width);
  }

  /** One of a single seat's legal choices. The model is left as it was. */
  choose(policy: Policy, choices: readonly Choice[], die: Die): Choice {
    if (choices.length === 1) return choices[0];
    const { seat } = choices[0].offer;
    if (!policy.appraise || seat === undefined) return choices[die(choices.length)];
    this.model.pack(this.actual, 0);
    try {
      const best = this.bestOf(choices, policy.appraise, policy.deals, new Outlook(this.model, seat), die);
      return best[die(best.length)];
    } finally {
      this.model.load(this.actual, 0);
    }
  }

  /** A long look drops the worse half of its choices after each quarter of its deals. */
  private bestOf(choices: readonly Choice[], appraise: Appraiser, most: number, outlook: Outlook, die: Die): Choice[] {
    const { model } = this;
    const { phase } = model;
    const deals = outlook.seesAll && appraise !== afterPlayingOn ? 1 : most;
    let field = choices.map((choice) => ({ choice, total: 0 }));
    let isBlind = true;
    for (let deal = 1; deal <= deals; deal++) {
      try {
        model.table.write(outlook.redeal(die));
        model.setPhase(phase);
        model.commit();
        const values = this.appraiseAll(field, appraise, die);
        for (const [index, value] of values.entries()) field[index].total += value;
        isBlind = false;
      } catch {
        // A re-dealt table may be one that play never reaches, and that the rules need not handle.
      }
      if (!isBlind && deals >= 16 && deal % Math.ceil(deals / 4) === 0)
        field = field.sort((one, other) => other.total - one.total).slice(0, Math.max(3, field.length >> 1));
    }
    if (isBlind) this.noteBlindChoice(choices, appraise);
    const top = field.reduce((highest, { total }) => Math.max(highest, total), Number.NEGATIVE_INFINITY);
    return field.filter(({ total }) => total >= top - TIE).map(({ choice }) => choice);
  }

  private appraiseAll(field: readonly { choice: Choice }[], appraise: Appraiser, die: Die): number[] {
    const { model, imagined } = this;
    if (appraise !== afterPlayingOn) return field.map(({ choice }) => appraise(model, choice, die));
    // Every choice meets the same luck, so that less of it clouds the comparison.
    const luck = die(2 ** 30);
    model.pack(imagined, 0);
    return field.map(({ choice }) => {
      model.load(imagined, 0);
      return appraise(model, choice, dieFor(luck));
    });
  }

  /** Tries the real table and ignores the values, so that a mistake in the spec is thrown and not hidden. */
  private noteBlindChoice(choices: readonly Choice[], appraise: Appraiser): void {
    this.blindChoices++;
    for (const choice of choices) {
      this.model.load(this.actual, 0);
      faultOf(() => appraise(this.model, choice, dieFor()));
    }
  }
}
