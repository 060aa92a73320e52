import { ACE, TEN } from './table.ts';
import type { Card, View } from './types.ts';

export function rankOf({ rules }: View, card: Card): number {
  if (card.rank === ACE) return rules.aceRank();
  return card.rank > TEN ? rules.faceRanks(card) : card.rank;
}

/** How far a spell outranks the monster that I face. */
export function marginOf(view: View, spell: Card): number {
  return rankOf(view, spell) - rankOf(view, view.me.monster.top);
}

export function isCastable({ rules }: View, spell: Card): boolean {
  return !spell.isSock || rules.sockCasting();
}

export function holdsPerfectSpell(view: View): boolean {
  return view.me.book.some((spell) => isCastable(view, spell) && marginOf(view, spell) === 0);
}

export function isOverLimit({ me, dials }: View): boolean {
  return me.book.holdsAtLeast(dials.bookLimit + 1);
}

/** The socks are the first two kinds of card. */
export function socksOf({ cards }: Pick<View, 'cards'>): [Card, Card] {
  return [cards[0], cards[1]];
}

/** Where the newest spell over the limit is noted, of those still in my book. */
export function newestSurplus({ me }: View): View['me']['surplus'][number] | undefined {
  return me.surplus.findLast(({ value }) => value !== null && me.book.has(value));
}
