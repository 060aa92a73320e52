import { claimsOf, defineConfig, dial, numberFrom, ruling, wholeNumber } from '../../engine/spec/index.ts';
import { sheetGame } from './sheet-game.ts';
import { OPEN, toy } from './toys.ts';

const { always, sometimes } = claimsOf();

/** Climb one or two rungs at a time, to the top. Whether one may overshoot is the ruling. */
export const ladder = {
  ...toy({
    table: {
      dials: { top: dial(8, wholeNumber(1, 500_000_000, 'How many rungs there are')) },
      refuse: ({ top }) => (top === 13 ? 'no ladder has 13 rungs.' : undefined),
      scopes: {
        tiny: { about: 'Three rungs', method: 'search', dials: { top: 3 } },
        small: { about: 'Six rungs', method: 'search', dials: { top: 6 } },
        printed: { about: 'Eight rungs', method: 'sample' },
      },
    },
    shared: (zone, { dials }) => ({ rung: zone.counter({ max: dials.top + 1, ...OPEN }) }),
    moves: { CLIMB: { choose: () => numberFrom(1, 2), tell: ({ choice }) => `P1 climbs ${choice}` }, JUMP: {} },
    guards: {
      isUp: ({ table, dials }) => table.rung.atLeast(dials.top),
      isHigh: ({ table }) => table.rung.value === 5,
    },
    actions: { climb: ({ table, choice }) => table.rung.add(choice) },
    chart: {
      initial: 'climbing',
      states: {
        climbing: {
          on: {
            CLIMB: { guard: 'mayClimb', actions: 'climb', meta: { clauses: ['L-1'] } },
            JUMP: { guard: 'isHigh', target: 'over' },
          },
          always: { guard: 'isUp', target: 'over' },
        },
        over: { type: 'final' },
      },
    },
    rulings: {
      mayClimb: ruling({
        question: 'May a climb overshoot?',
        clauses: ['L-1'],
        default: 'exact',
        why: 'There is no rung there.',
        readings: { exact: ({ table, dials, choice }) => table.rung.value + choice <= dials.top, any: () => true },
        meanings: { exact: 'No.', any: 'Yes.' },
      }),
    },
    houses: { 'as-written': { about: 'The text', rulings: { mayClimb: 'any' } } },
    claims: {
      'on-ladder': always('Nobody is above the top.', ({ table, dials }) => table.rung.value <= dials.top),
      'reaches-five': sometimes('Somebody stands on the fifth rung.', ({ table }) => table.rung.value === 5),
    },
    finishing: 'certain',
  }),
  id: 'ladder',
  title: 'Ladder',
};

const faulty = toy({
  moves: { GO: {} },
  guards: { slips: ({ table }) => table.missing.isEmpty },
  chart: { initial: 'start', states: { start: { on: { GO: { guard: 'slips', target: 'start' } } } } },
});

export default defineConfig({
  games: [ladder, { ...sheetGame(), id: 'imps', title: 'Imps' }, { ...faulty, id: 'faulty' }],
});
