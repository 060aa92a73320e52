import { defineTable, dial, wholeNumber } from 'rules-lawyer';

// A cut-down pack takes the first few of each, so it always has eights.
export const SUITS = ['♠', '♥', '♦', '♣'];
const RANKS = ['8', '9', '10', 'J', 'Q', 'K', 'A', '2', '3', '4', '5', '6', '7'];

export const table = defineTable({
  dials: {
    suits: dial(4, wholeNumber(1, 4, 'How many suits the pack has')),
    ranks: dial(13, wholeNumber(1, 13, 'How many ranks the pack has')),
    handSize: dial(7, wholeNumber(1, 25, 'How many cards each player is dealt')),
  },
  refuse: ({ suits, ranks, handSize }) => (suits * ranks > 2 * handSize ? undefined : 'the pack is too small.'),
  seats: () => ['Ann', 'Bob'],
  cards: ({ suits, ranks }) =>
    SUITS.slice(0, suits).flatMap((suit) =>
      RANKS.slice(0, ranks).map((rank) => ({ name: rank + suit, copies: 1, rank, suit })),
    ),
  eachSeat: (zone) => ({ hand: zone.bag({ seenBy: 'owner' }) }),
  shared: (zone, { seats }) => ({
    stock: zone.pile({ shuffles: 1, topFirst: true }),
    upcard: zone.pile({ capacity: 1, seenBy: 'all' }),
    discards: zone.bag({ seenBy: 'all' }),
    suit: zone.marker(SUITS, { seenBy: 'all' }),
    turn: zone.marker(seats, { seenBy: 'all' }),
  }),
  turn: (shared) => shared.turn.value,
  scopes: {
    tiny: { about: 'Six cards', method: 'search', dials: { suits: 2, ranks: 3, handSize: 2 } },
    small: { about: 'Nine cards', method: 'search', dials: { suits: 3, ranks: 3, handSize: 2 } },
    printed: { about: 'The whole pack', method: 'sample' },
  },
});
