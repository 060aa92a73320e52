import type { Choice, Model } from '../model/model.ts';
import type { MoveEvent } from '../model/playhouse.ts';
import type { WeightedEvent } from '../model/referee.ts';
import { faultOf, type PlayFault } from '../table/faults.ts';
import { sameOdds, tallyOdds } from './odds.ts';
import { type Both, type Glossary, sameValue } from './sides.ts';

export const NO_PARTNER = -1;

/** The legal moves of the state that a model shows, by number. It is filled in place. */
export class MoveList {
  size = 0;
  readonly choices: Choice[] = [];
  readonly outcomes: unknown[] = [];
  readonly weights: number[] = [];

  constructor(private readonly model: Model) {}

  fill(): void {
    this.size = 0;
    for (const choice of this.model.legalChoices()) {
      const { values, weights, size } = this.model.outcomesOf(choice);
      for (let index = 0; index < size; index++) {
        this.choices[this.size] = choice;
        this.outcomes[this.size] = values[index];
        this.weights[this.size++] = weights[index];
      }
    }
  }

  event(index: number): MoveEvent {
    this.begin(index);
    return this.model.event;
  }

  /** Follow it with the model's `commit` or `revert`. Throws any `PlayFault`. */
  make(index: number): void {
    this.begin(index);
    this.model.play(this.choices[index], this.outcomes[index]);
  }

  /** As `make`, but gives back the fault, be it of the move or of packing its result. */
  play(index: number): PlayFault | undefined {
    return faultOf(() => {
      this.make(index);
      this.model.table.expectPackable();
    });
  }

  weighted(): WeightedEvent[] {
    return this.weights.slice(0, this.size).map((weight, index) => ({ event: this.event(index), weight }));
  }

  private begin(index: number): void {
    const { move } = this.model;
    const { offer, value } = this.choices[index];
    move.begin(offer.type, offer.seat);
    move.choice = value;
    move.outcome = this.outcomes[index];
  }
}

/** Gives each move of the first list the number of the same move in the second, and says if the lists agree. */
export function matchMoves(lists: Both<MoveList>, glossary: Glossary, partners: number[]): boolean {
  const [first, second] = lists;
  if (areInStep(lists, glossary)) {
    for (let index = 0; index < first.size; index++) partners[index] = index;
    return true;
  }
  const [ours, theirs] = [tallyOdds(first.weighted(), glossary), tallyOdds(second.weighted())];
  partners.length = first.size;
  partners.fill(NO_PARTNER);
  let agree = ours.size === theirs.size;
  for (const [key, { total, outcomes }] of ours) {
    const other = theirs.get(key);
    for (const [outcome, { index, weight }] of outcomes) {
      const partner = other?.outcomes.get(outcome);
      partners[index] = partner?.index ?? NO_PARTNER;
      agree &&= sameOdds({ weight, total }, { weight: partner?.weight ?? 0, total: other?.total ?? 1 });
    }
  }
  return agree;
}

function areInStep([first, second]: Both<MoveList>, glossary: Glossary): boolean {
  if (first.size !== second.size) return false;
  for (let index = 0; index < first.size; index++) {
    const ours = first.choices[index];
    const theirs = second.choices[index];
    const isSame =
      first.weights[index] === second.weights[index] &&
      ours.offer.seat === theirs.offer.seat &&
      glossary.moveType(ours.offer.type) === theirs.offer.type &&
      sameValue(ours.value, theirs.value) &&
      sameValue(first.outcomes[index], second.outcomes[index]);
    if (!isSame) return false;
  }
  return true;
}
