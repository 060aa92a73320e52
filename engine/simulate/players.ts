import type { Choice, Model } from '../model/model.ts';
import { Listing, type Offer, seatInTurn } from '../model/offers.ts';
import { type Die, pickOutcome } from '../model/random-play.ts';
import { Chooser } from './chooser.ts';
import type { Policy } from './policies.ts';

/** The offers of one seat in one phase. */
type Options = readonly Offer[];

function groupBySeat(offers: readonly Offer[]): Options[] {
  return [...new Set(offers.map(({ seat }) => seat))].map((seat) => offers.filter((offer) => offer.seat === seat));
}

/** Decides who moves next and what they choose. Random play tests only the choices that it draws. */
export class Players {
  readonly chooser: Chooser;
  private readonly optionsByPhase: Options[][] = [];
  private readonly listing = new Listing();
  private readonly untried = new Listing();
  private readonly offers: Offer[] = [];
  private readonly values: unknown[] = [];
  /** The choice that was last drawn, whose outcomes are listed already. */
  private drawn: Choice | undefined = undefined;
  private outcomes: Listing | undefined = undefined;

  constructor(
    private readonly model: Model,
    private readonly speeds: readonly number[] | undefined,
  ) {
    this.chooser = new Chooser(model);
  }

  /** The next choice under a policy for each seat, or undefined if nobody can move. */
  next(policies: readonly Policy[], die: Die): Choice | undefined {
    const { untried } = this;
    const inTurn = this.model.inTurn();
    untried.size = 0;
    for (const options of this.bySeat) {
      const { seat } = options[0];
      if (this.mayMove(options, inTurn)) untried.add(options, seat === undefined ? 1 : (this.speeds?.[seat] ?? 1));
    }
    while (untried.size > 0) {
      const options = pickOutcome(untried, die) as Options;
      const policy = policies[options[0].seat ?? 0];
      const choice = policy.appraise ? this.consider(options, policy, die) : this.draw(options, die);
      if (choice) return choice;
      const index = untried.values.indexOf(options);
      untried.values[index] = untried.values[--untried.size];
      untried.weights[index] = untried.weights[untried.size];
    }
    return undefined;
  }

  /** Makes a choice, with chance deciding by its weights. Follow it with the model's `commit`. */
  play(choice: Choice, die: Die): void {
    const outcomes = (choice === this.drawn && this.outcomes) || this.model.outcomesOf(choice);
    this.drawn = undefined;
    this.model.play(choice, pickOutcome(outcomes, die));
  }

  private get bySeat(): Options[] {
    const phase = this.model.table.phase.head;
    this.optionsByPhase[phase] ??= groupBySeat(this.model.offers);
    return this.optionsByPhase[phase];
  }

  private mayMove(options: Options, inTurn: number): boolean {
    for (let index = 0; index < options.length; index++) {
      const offer = options[index];
      if (offer.mover === seatInTurn ? offer.seat === inTurn : this.model.begin(offer)) return true;
    }
    return false;
  }

  /** Lists a seat's choices, legal or not, and counts them. */
  private list(options: Options): number {
    const { listing, offers, values } = this;
    let count = 0;
    for (const offer of options) {
      this.model.listChoices(offer, listing);
      for (let index = 0; index < listing.size; index++) {
        offers[count] = offer;
        values[count++] = listing.values[index];
      }
    }
    return count;
  }

  private draw(options: Options, die: Die): Choice | undefined {
    const { offers, values } = this;
    for (let left = this.list(options); left > 0; left--) {
      const index = left > 1 ? die(left) : 0;
      this.drawn = { offer: offers[index], value: values[index] };
      this.outcomes = this.model.outcomesIfLegal(this.drawn);
      if (this.outcomes) return this.drawn;
      offers[index] = offers[left - 1];
      values[index] = values[left - 1];
    }
    return undefined;
  }

  private consider(options: Options, policy: Policy, die: Die): Choice | undefined {
    const legal: Choice[] = [];
    for (let index = 0, count = this.list(options); index < count; index++) {
      const choice = { offer: this.offers[index], value: this.values[index] };
      if (this.model.outcomesIfLegal(choice)) legal.push(choice);
    }
    return legal.length > 0 ? this.chooser.choose(policy, legal, die) : undefined;
  }
}
