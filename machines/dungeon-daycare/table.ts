import { type CardKind, defineTable } from '../../engine/spec/index.ts';
import { dials, refuseDeal, rowsUnder } from './dials.ts';
import { type Kind, kindOf, sheet } from './kids.ts';
import { layOutRoom, NOTE, OPEN } from './room.ts';
import { scopes } from './scopes.ts';

/** A chain of abilities waits for a move after this many, so that an endless one shows as a loop in play. */
export const LINKS_PER_MOVE = 4;
const MOST_SKIPS = 255;

const countOf = (cards: readonly CardKind[]): number => cards.reduce((sum, { copies }) => sum + copies, 0);

const destroys = ({ effects }: Kind): boolean => effects.some(({ verb }) => verb === 'destroy');

export const table = defineTable({
  dials,
  sheet,
  refuse: refuseDeal,
  seats: ({ players }) => Array.from({ length: players }, (_, index) => `P${index + 1}`),
  cards: (dials, rows): Kind[] => rowsUnder(dials, rows).map((row) => kindOf(row, dials.players)),

  eachSeat: (zone, { cards, dials }) => ({
    hand: zone.bag({ seenBy: 'owner' }),
    deck: zone.pile({ topFirst: true, shuffles: 1 }),
    discard: zone.bag(OPEN),
    /** The score pile, which is face down. */
    graduates: zone.bag(),
    toDraw: zone.counter({ ...NOTE, max: dials.handSize }),
    placedToday: zone.counter({ ...OPEN, max: countOf(cards) }),
    skips: zone.counter({ ...OPEN, max: MOST_SKIPS }),
    /** Whether they have passed since the last placement. */
    passed: zone.marker(['no', 'yes', 'by a skip'], NOTE),
    // The rest stay unset under the default readings.
    /** A destroyer goes with its stack, so each is paid for once at most. */
    pointsPaid: zone.counter({ ...OPEN, max: countOf(cards.filter(destroys)) }),
    /** Today's top-ups that have not been played. */
    borrowed: Array.from({ length: dials.handSize }, () => zone.marker([null, ...cards], { ...NOTE, seenBy: 'owner' })),
  }),

  shared(zone, { cards, dials, seats }) {
    const room = layOutRoom(zone, dials.grid, seats);
    const kids = countOf(cards);
    return {
      room,
      communal: zone.pile({ topFirst: true, shuffles: 1 }),
      /** The kids on show at enrolment. */
      applicants: zone.bag(OPEN),
      removed: zone.bag(OPEN),
      first: zone.marker(seats, OPEN),
      turn: zone.marker(seats, OPEN),
      direction: zone.marker(['clockwise', 'anticlockwise'], OPEN),
      day: zone.counter({ ...OPEN, min: 1, max: dials.days === 'unlimited' ? kids + 2 : dials.days }),
      communalAtDawn: zone.counter({ ...NOTE, max: kids, start: kids }),
      hasRunOut: zone.marker([false, true], NOTE),
      /** The ability that is being carried out. */
      acting: {
        kid: zone.marker([null, ...cards], NOTE),
        square: zone.marker(room, NOTE),
        player: zone.marker(seats, NOTE),
        effectsDone: zone.counter({ ...NOTE, max: Math.max(...cards.map(({ effects }) => effects.length)) }),
      },
      // The rest stay unset under the default readings.
      passCount: zone.counter({ ...NOTE, max: seats.length }),
      chainLinks: zone.counter({ ...NOTE, max: LINKS_PER_MOVE }),
    };
  },

  turn: (table) => table.turn.value,
  scopes,
});
