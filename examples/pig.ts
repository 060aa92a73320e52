/**
 * Pig. Roll a die as often as you dare, adding up the rolls, and hold to bank them. A 1 loses what is not banked and
 * ends the turn. The first to reach the goal wins. Nobody would roll on from there, so reaching it wins at once.
 */
import {
  claimsOf,
  defineGame,
  defineTable,
  dial,
  dice,
  type GameTypes,
  type Scene,
  statechart,
  wholeNumber,
} from 'rules-lawyer';

const table = defineTable({
  dials: { goal: dial(100, wholeNumber(2, 200, 'The score that wins')) },
  seats: () => ['First', 'Second'],
  eachSeat: (zone, { dials }) => ({ score: zone.counter({ max: dials.goal - 1, seenBy: 'all' }) }),
  shared: (zone, { seats, dials }) => ({
    stake: zone.counter({ max: dials.goal - 1, seenBy: 'all' }),
    turn: zone.marker(seats, { seenBy: 'all' }),
  }),
  turn: (shared) => shared.turn.value,
  scopes: {
    tiny: { about: 'To 10', method: 'search', dials: { goal: 10 } },
    printed: { about: 'To 100', method: 'search' },
  },
});

interface Pig extends GameTypes {
  table: typeof table;
  moves: { ROLL: { outcome: number }; HOLD: object };
}
type Play = Scene<Pig>;

const guards = {
  isOne: ({ outcome }: Play) => outcome === 1,
  reachesGoal: ({ table, me, dials, outcome }: Play) => me.score.value + table.stake.value + outcome >= dials.goal,
  hasStake: ({ table }: Play) => table.stake.atLeast(1),
};

const actions = {
  raiseStake: ({ table, outcome }: Play) => table.stake.add(outcome),
  bank: ({ table, me }: Play) => me.score.add(table.stake.value),
  endTurn({ table, rival }: Play): void {
    table.stake.set(0);
    table.turn.set(rival);
  },
  win: ({ me }: Play) => me.wins.set(true),
};

const chart = statechart<Pig, typeof guards, typeof actions>().createMachine({
  initial: 'rolling',
  states: {
    rolling: {
      on: {
        ROLL: [
          { guard: 'isOne', actions: 'endTurn' },
          { guard: 'reachesGoal', actions: 'win', target: 'goal' },
          { actions: 'raiseStake' },
        ],
        HOLD: { guard: 'hasStake', actions: ['bank', 'endTurn'] },
      },
    },
    goal: { type: 'final' },
  },
});

const { everyStep } = claimsOf<Pig>();

export const pig = defineGame<Pig>({
  id: 'pig',
  title: 'Pig',
  credit: 'Traditional',
  machine: {
    table,
    moves: {
      ROLL: { chance: () => dice(1, 6), tell: ({ me, outcome }) => `${me.name} rolls ${outcome}` },
      HOLD: { tell: ({ me, table }) => `${me.name} banks ${table.stake.value}` },
    },
    guards,
    actions,
    chart,
  },
  invariants: {
    // Both players can roll ones for ever.
    finishing: 'possible',
    claims: {
      'scores-are-safe': everyStep('A banked score never falls.', ({ me, changeIn }) => changeIn(me.score) >= 0),
    },
  },
});
