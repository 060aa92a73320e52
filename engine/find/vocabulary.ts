import type { Playhouse } from '../model/playhouse.ts';
import { namedSituations } from './situation.ts';
import { stateKeysOf, subjectsOf } from './subjects.ts';

/** What a condition may name. */
export interface Vocabulary {
  readonly situations: readonly { readonly id: string; readonly sentence: string }[];
  /** A seat's zones are listed once, as those of `me`. */
  readonly zones: readonly string[];
  readonly seats: readonly string[];
  readonly cards: readonly string[];
  readonly states: readonly string[];
}

export function vocabularyOf(house: Playhouse): Vocabulary {
  const { layout, pack } = house.table;
  const mine = subjectsOf(house).filter(({ typed }) => typed.startsWith('me.'));
  const others = layout.zones.filter(({ name }) => !mine.some(({ bySeat }) => bySeat.includes(name)));
  return {
    situations: namedSituations(house.game).map(({ id, sentence }) => ({ id, sentence })),
    zones: [...mine.map(({ typed }) => typed), ...others.map(({ name }) => name)],
    seats: pack.seatNames,
    cards: pack.cards.map(({ name }) => name),
    states: stateKeysOf(house),
  };
}
