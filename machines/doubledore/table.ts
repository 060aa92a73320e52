import { type CardKind, defineTable, dial, wholeNumber } from '../../engine/spec/index.ts';

const RANK_NAMES = ['', 'A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
export const ACE = 1;
export const TEN = 10;
const KING = 13;

/** Suit matters only for the socks, so the two spells or monsters of any other rank are one kind. */
export interface Kind extends CardKind {
  readonly rank: number;
  readonly isSpell: boolean;
  readonly isSock: boolean;
  /** For a sock, the seat whose starting book is dealt from its suit. */
  readonly suitOf: number | undefined;
}

const SUIT_LETTERS: Record<string, string> = { '♠': 'S', '♣': 'C', '♥': 'H', '♦': 'D' };

function kind(name: string, rank: number, suits: string, suitOf?: number): Kind {
  const aliases = [...suits].flatMap((suit) => [RANK_NAMES[rank] + suit, RANK_NAMES[rank] + SUIT_LETTERS[suit]]);
  return {
    name,
    copies: suits.length,
    aliases,
    rank,
    isSpell: /[♠♣]/.test(suits),
    isSock: suitOf !== undefined,
    suitOf,
  };
}

/** What players keep in their heads. */
const NOTE = { seenBy: 'all', bookkeeping: true } as const;

export const table = defineTable({
  dials: {
    ranks: dial(13, wholeNumber(1, 13, 'How many ranks the pack has, the ace included')),
    secondRank: dial(2, wholeNumber(2, 13, 'The lowest rank after the ace, so that a small pack can have court cards')),
    bookLimit: dial(5, wholeNumber(1, 26, 'How many spells a book may hold')),
    startingSpells: dial(3, wholeNumber(0, 13, 'How many spells each book starts with')),
    dungeonSize: dial(10, wholeNumber(0, 26, 'How many cards each dungeon starts with')),
    refillCount: dial(3, wholeNumber(1, 52, 'How many centre cards a refill adds')),
  },

  refuse({ ranks, secondRank, bookLimit, startingSpells, dungeonSize }) {
    const left = 4 * ranks - 2 * startingSpells;
    if (secondRank + ranks - 2 > KING)
      return `with second-rank=${secondRank}, ranks can be at most ${KING + 2 - secondRank}.`;
    if (startingSpells > ranks) return `starting-spells can be at most ranks (${ranks}).`;
    if (startingSpells > bookLimit) return `starting-spells can be at most book-limit (${bookLimit}).`;
    if (2 * dungeonSize > left)
      return `${left} cards are left after the books, so dungeon-size can be at most ${left / 2}.`;
    return undefined;
  },

  seats: () => ['P1', 'P2'],

  cards({ ranks, secondRank }): Kind[] {
    const others = Array.from({ length: ranks - 1 }, (_, index) => secondRank + index);
    return [
      kind('sock A♠', ACE, '♠', 0),
      kind('sock A♣', ACE, '♣', 1),
      ...others.map((rank) => kind(`spell ${RANK_NAMES[rank]}`, rank, '♠♣')),
      ...[ACE, ...others].map((rank) => kind(`monster ${RANK_NAMES[rank]}`, rank, '♥♦')),
    ];
  },

  eachSeat: (zone, { cards, dials }) => ({
    book: zone.bag({ seenBy: 'all' }),
    monster: zone.pile({ seenBy: 'all', capacity: 1 }),
    dungeon: zone.pile({ topFirst: true, shuffles: 1 }),
    discard: zone.pile({ seenBy: 'all' }),
    // The rest stay unset under the default readings.
    isOut: zone.marker([false, true], { seenBy: 'all' }),
    /** The socks that count as this player's although they are not in the book. */
    countsSock: cards.filter(({ isSock }) => isSock).map(() => zone.marker([false, true], NOTE)),
    /** The spells that arrived over the limit, oldest first. */
    surplus: Array.from({ length: Math.max(0, 2 * dials.ranks - dials.bookLimit) }, () =>
      zone.marker([null, ...cards.filter(({ isSpell }) => isSpell)], NOTE),
    ),
  }),

  shared: (zone, { seats }) => ({
    /** Cards that are waiting to be shuffled. */
    pack: zone.bag(),
    // Each dungeon may still hold cards of an earlier shuffle.
    centre: zone.pile({ topFirst: true, shuffles: 3 }),
    removed: zone.bag({ seenBy: 'all' }),
    turn: zone.marker(seats, NOTE),
  }),

  symmetries: () => [
    {
      name: 'seats',
      swaps: [
        ['P1', 'P2'],
        ['sock A♠', 'sock A♣'],
        ['P1.countsSock.1', 'P2.countsSock.2'],
        ['P1.countsSock.2', 'P2.countsSock.1'],
      ],
      keeps: ['turn'],
      except: ['dealing'],
      // A sock sent across can win for the rival in mid-move, and P1's region is settled first.
      unless: ['pace=alternate', 'sock-location=any-own-pile'],
    },
  ],

  scopes: {
    tiny: {
      about: 'Eight cards: aces and twos',
      method: 'search',
      dials: { ranks: 2, bookLimit: 2, startingSpells: 1, dungeonSize: 2, refillCount: 1 },
    },
    small: {
      about: 'Twelve cards: aces, tens and jacks',
      method: 'search',
      dials: { ranks: 3, secondRank: 10, bookLimit: 3, startingSpells: 3, dungeonSize: 2, refillCount: 3 },
    },
    large: {
      about: 'As small, with books of two dealt at random',
      method: 'search',
      onRequest: true,
      symmetric: true,
      dials: { ranks: 3, secondRank: 10, bookLimit: 3, startingSpells: 2, dungeonSize: 4, refillCount: 3 },
    },
    printed: { about: 'The whole pack of 52', method: 'sample' },
  },
});
