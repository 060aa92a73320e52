import { type Moves, oneOf, topOf, weighted } from '../../engine/spec/index.ts';
import type { Card, Doubledore, View } from './types.ts';

/** A starting book is dealt from one black suit, which has one card of each rank. */
function canStartWith({ me, rules }: View, card: Card): boolean {
  if (card.isSock && (card.suitOf !== me.index || !rules.startingSocks())) return false;
  return card.isSpell && !me.book.has(card);
}

export const moves: Moves<Doubledore> = {
  DEAL: {
    by: ({ seats, dials }) => (seats[0].book.holdsAtLeast(dials.startingSpells) ? seats[1] : seats[0]),
    chance: (view) => weighted(view.cards, (card) => (canStartWith(view, card) ? 1 : 0)),
    tell: ({ me, outcome }) => `${me.name} is dealt ${outcome.name}`,
  },
  FLIP: {
    chance: ({ me }) => topOf(me.dungeon),
    tell: ({ me, outcome }) => `${me.name} flips ${outcome.name}${outcome.isSock ? ' and announces it' : ''}`,
  },
  CAST: {
    choose: ({ me }) => oneOf(me.book),
    tell: ({ me, choice }) => `${me.name} casts ${choice.name} on ${me.monster.top.name}`,
  },
  DISCARD: {
    choose: ({ me }) => oneOf(me.book),
    tell: ({ me, choice }) => `${me.name} discards ${choice.name} from a full book`,
  },
  GATHER: {
    by: 'chance',
    chance: ({ table }) => topOf(table.centre),
    tell: ({ outcome }) => `The centre's ${outcome.name} is picked up, unseen, for the shuffle`,
    tellOthers: () => 'A centre card is picked up, unseen, for the shuffle',
  },
};
