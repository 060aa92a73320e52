import { defineTable, dial, type Visibility, wholeNumber } from '../../engine/spec/index.ts';
import { deckDials, deckOf, pointsIn, sizeOf } from './deck.ts';
import { sheet } from './sheet.ts';

const MAX_CARDS = 500;
/** Something that everyone knows, but that no real table shows. */
const NOTE = { seenBy: 'all', bookkeeping: true } as const;

export const table = defineTable({
  dials: {
    players: dial(2, {
      about: 'Two, or four for the 1985 game of two teams, which sit alternately and keep one total each',
      accepts: '2 or 4',
      parse: (text) => [2, 4].find((players) => players === Number(text)),
    }),
    handLimit: dial(5, wholeNumber(1, 20, 'How many cards a hand may hold')),
    overflowPenalty: dial(3, wholeNumber(0, 20, 'What a card over the limit costs')),
    openingHand: dial(1, wholeNumber(0, 20, 'How many cards each player starts with')),
    drawsPerTurn: dial(1, wholeNumber(1, 5, 'How many Story cards a turn draws')),
    paceCount: dial(15, wholeNumber(0, 99, 'How many Pace cards there are, unless pace-supply=reuse')),
    paceLimit: dial(8, wholeNumber(0, 99, 'How many Pace cards a segment may take, under pace-supply=ninth-closes')),
    scoreCap: dial(99, wholeNumber(0, 9999, 'How far from zero a total may go once cards have been reshuffled')),
    ...deckDials,
  },

  sheet,

  refuse(dials, rows) {
    const deck = deckOf(dials, rows);
    const needed = dials.players * dials.openingHand + 2;
    if (dials.openingHand > dials.handLimit) return `opening-hand can be at most hand-limit (${dials.handLimit}).`;
    if (!deck.some(({ type }) => type === 'start')) return 'the deck has no card of the type start.';
    if (sizeOf(deck) > MAX_CARDS) return `the deck has ${sizeOf(deck)} cards, and can have at most ${MAX_CARDS}.`;
    if (sizeOf(deck) < needed)
      return `a Start, the opening hands and one draw take ${needed} cards, and the deck has ${sizeOf(deck)}.`;
    return undefined;
  },

  seats: ({ players }) => (players === 2 ? ['Life', 'Death'] : ['Life1', 'Death1', 'Life2', 'Death2']),

  cards: (dials, rows) => deckOf(dials, rows),

  eachSeat(zone, { cards, ruled }) {
    const seenBy = (): Visibility => ruled('handVisibility');
    return {
      hand: zone.bag({ seenBy }),
      /** The sixth card, while it may still be played. It stays unset under the default readings. */
      justDrawn: zone.marker([null, ...cards], { seenBy, bookkeeping: true }),
    };
  },

  shared(zone, { seats, cards, dials }) {
    const total = {
      seenBy: 'all',
      min: -Math.max(dials.scoreCap, dials.overflowPenalty * sizeOf(cards)),
      max: Math.max(dials.scoreCap, pointsIn(cards)),
      start: 0,
    } as const;
    return {
      /** The Story cards before they are shuffled. */
      box: zone.bag({ seenBy: 'all' }),
      deck: zone.pile({ topFirst: true, shuffles: 1 }),
      /** The Story cards of this segment. Pace cards are all alike, so `paceOnTop` stands for them. */
      line: zone.pile({ seenBy: 'all' }),
      paceOnTop: zone.marker([false, true], { seenBy: 'all' }),
      /** Discards and old lines, face down. */
      graveyard: zone.bag(),
      score: { life: zone.counter(total), death: zone.counter(total) },
      turn: zone.marker(seats, { seenBy: 'all' }),
      /** Who closed the segment, while the turn goes round for discards. */
      closer: zone.marker([null, ...seats], NOTE),
      // The rest stay unset under the default readings and dials.
      drawnSoFar: zone.counter({ ...NOTE, max: dials.drawsPerTurn - 1 }),
      pacesUsed: zone.counter({ ...NOTE, max: dials.paceCount }),
      /** Passes in a row since the deck ran out. */
      idleTurns: zone.counter({ ...NOTE, max: seats.length }),
      wasReshuffled: zone.marker([false, true], NOTE),
      /** The line is empty, and needs no Start. */
      anyCardOpens: zone.marker([false, true], NOTE),
      /** The line is empty, and the last one closed on an End. */
      clearedAfterEnd: zone.marker([false, true], NOTE),
    };
  },

  turn: ({ turn }) => turn.value,

  scopes: {
    tiny: {
      about: 'Six cards, and hands of one',
      method: 'search',
      dials: {
        onlyCards: 'start:1,atmosphere:2,danger:1,escape:1,end:1',
        handLimit: 1,
        paceCount: 1,
        paceLimit: 1,
        scoreCap: 0,
      },
    },
    small: {
      about: 'Eleven cards, and hands of two',
      method: 'search',
      dials: { onlyCards: 'start:2,atmosphere:3,threat:2,evil:1,danger:1,escape:1,end:1', handLimit: 2, scoreCap: 0 },
    },
    large: {
      about: 'As small, with a Locality in place of one Atmosphere',
      method: 'search',
      onRequest: true,
      dials: {
        onlyCards: 'start:2,atmosphere:2,locality:1,threat:2,evil:1,danger:1,escape:1,end:1',
        handLimit: 2,
        scoreCap: 0,
      },
    },
    'other-types': {
      about: 'The three types that small leaves out',
      method: 'search',
      dials: { onlyCards: 'start:1,atmosphere:1,locality:1,threat:1,neutral:1,save:1', handLimit: 1, scoreCap: 0 },
    },
    penalty: {
      about: 'Enough cards to overfill a hand of five',
      method: 'search',
      dials: { onlyCards: 'start:1,threat:2,evil:1,end:9', scoreCap: 0 },
    },
    teams: {
      about: 'Two teams of two, with hands of one',
      method: 'search',
      dials: { players: 4, onlyCards: 'start:1,atmosphere:2,danger:3,end:2', handLimit: 1, scoreCap: 0 },
    },
    'two-draws': {
      about: 'Two cards drawn each turn',
      method: 'search',
      dials: { drawsPerTurn: 2, onlyCards: 'start:1,atmosphere:2,danger:2,end:2', scoreCap: 0 },
    },
    printed: { about: 'The whole deck', method: 'sample' },
  },
});
