import type { Choice, Model } from '../../model/model.ts';
import { PackedCardZone } from '../../table/card-zone.ts';
import { labelOf } from '../../table/labels.ts';
import type { PackedZone } from '../../table/packed-table.ts';
import { PackedPile } from '../../table/pile.ts';
import { hashLabel, hashText, mix, sum } from './hash.ts';

/** The look of a zone that has nothing to show. */
export const BLANK = 0;

export interface Outcome {
  readonly value: unknown;
  readonly hash: number;
  /** In lowest terms with the other outcomes of its choice. */
  weight: number;
}

/** A legal choice as players know it. Its hash leaves out the name of the move. */
export interface Option {
  readonly choice: Choice;
  readonly hash: number;
  /** Each distinct outcome once, in the order of their hashes. */
  readonly outcomes: readonly Outcome[];
}

/** The zones that are part of a real table. Who wins is part of the result. */
export function realZones({ table: { layout } }: Model): PackedZone[] {
  return (layout.zones as PackedZone[]).filter(
    (zone) => !zone.isBookkeeping && !layout.seats.some(({ wins }) => wins === zone),
  );
}

/** A hash of what can be seen of a zone, and by whom. */
export function lookOf(zone: PackedZone): number {
  const holdsCards = zone instanceof PackedCardZone;
  if (holdsCards ? zone.isEmpty : !zone.value) return BLANK;
  const { seenBy, owner = -1 } = zone;
  if (seenBy === 'nobody') return holdsCards ? mix(owner, zone.size) : BLANK;
  const sight = mix(owner, hashText(seenBy));
  if (!holdsCards) return mix(sight, hashLabel(zone.read()));
  const cards = zone.read().map((name) => hashText(name.startsWith('?') ? '?' : name));
  return zone instanceof PackedPile ? cards.reduce(mix, sight) : mix(sight, sum(cards));
}

function greatestDivisor(left: number, right: number): number {
  return right === 0 ? left : greatestDivisor(right, left % right);
}

/** The distinct legal choices, however often the rules list them. */
export function optionsOf(model: Model): Option[] {
  const options = new Map<number, Option>();
  for (const choice of model.legalChoices()) {
    const hash = mix(choice.offer.seat ?? -1, hashLabel(labelOf(choice.value)));
    options.set(mix(hash, hashText(choice.offer.type)), { choice, hash, outcomes: outcomesOf(model, choice) });
  }
  return [...options.values()];
}

function outcomesOf(model: Model, choice: Choice): Outcome[] {
  const { values, weights, size } = model.outcomesOf(choice);
  const outcomes: Outcome[] = [];
  for (let index = 0; index < size; index++) {
    const hash = hashLabel(labelOf(values[index]));
    const known = outcomes.find((outcome) => outcome.hash === hash);
    if (known) known.weight += weights[index];
    else outcomes.push({ value: values[index], hash, weight: weights[index] });
  }
  const divisor = outcomes.reduce((common, { weight }) => greatestDivisor(common, weight), 0);
  for (const outcome of outcomes) outcome.weight /= divisor;
  return outcomes.sort((left, right) => left.hash - right.hash);
}

/** Follow it with the model's `commit` or `revert`. Throws any `PlayFault`. */
export function makeMove(model: Model, { choice }: Option, { value }: Outcome): void {
  model.move.begin(choice.offer.type, choice.offer.seat);
  model.move.choice = choice.value;
  model.play(choice, value);
  model.table.expectPackable();
}
