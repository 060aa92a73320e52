/** Games that are small enough to solve on paper. */
import {
  defineGame,
  defineTable,
  dial,
  numberFrom,
  oneOf,
  oneWordOf,
  statechart,
  weighted,
  wholeNumber,
} from '../../engine/spec/index.ts';

const OPEN = { seenBy: 'all' };
const SCOPES = { tiny: { about: 'All of it', method: 'search' }, printed: { about: 'All of it', method: 'sample' } };

function toy(id, { table, moves, guards = {}, actions, chart, study }) {
  const told = Object.entries(moves).map(([type, move]) => [type, { tell: () => type, ...move }]);
  return defineGame({
    id,
    title: id,
    credit: 'Traditional',
    machine: {
      table: defineTable({
        dials: {},
        seats: () => ['A', 'B'],
        cards: () => [],
        eachSeat: () => ({}),
        shared: () => ({}),
        scopes: SCOPES,
        ...table,
      }),
      moves: Object.fromEntries(told),
      guards,
      actions,
      chart: statechart().createMachine(chart),
    },
    rulings: {},
    invariants: { finishing: 'unchecked', claims: {} },
    study,
  });
}

const win = ({ me }) => me.wins.set(true);
const endTurn = ({ table, rival }) => table.turn.set(rival);

/** Take one or two sticks. Whoever takes the last wins. */
export const nim = toy('nim', {
  table: {
    dials: { sticks: dial(4, wholeNumber(1, 100_000, 'How many sticks there are')) },
    shared: (zone, { seats, dials }) => ({
      sticks: zone.counter({ ...OPEN, max: dials.sticks, start: dials.sticks }),
      turn: zone.marker(seats, OPEN),
    }),
    turn: ({ turn }) => turn.value,
  },
  moves: { TAKE: { choose: ({ table }) => numberFrom(1, Math.min(2, table.sticks.value)) } },
  guards: { takesLast: ({ table, choice }) => table.sticks.value === choice },
  actions: { win, endTurn, take: ({ table, choice }) => table.sticks.subtract(choice) },
  chart: {
    initial: 'playing',
    states: {
      playing: {
        on: {
          TAKE: [{ guard: 'takesLast', actions: ['take', 'win'], target: 'last' }, { actions: ['take', 'endTurn'] }],
        },
      },
      last: { type: 'final' },
    },
  },
});

/** B holds one of three red cards and a blue. A wins by naming it. */
export const guessTheCard = toy('guess', {
  table: {
    dials: { hand: dial('owner', oneWordOf(['owner', 'all'], 'Who sees a hand')) },
    cards: () => [
      { name: 'red', copies: 3 },
      { name: 'blue', copies: 1 },
    ],
    eachSeat: (zone, { dials }) => ({ hand: zone.bag({ seenBy: dials.hand }) }),
    shared: (zone) => ({ stock: zone.bag() }),
  },
  moves: {
    DEAL: { by: 'chance', chance: ({ table }) => oneOf(table.stock) },
    GUESS: { by: ({ seats }) => seats[0], choose: ({ cards }) => oneOf(cards) },
  },
  actions: {
    fill({ table, cards }) {
      for (const card of cards) for (let copy = 0; copy < card.copies; copy++) table.stock.put(card);
    },
    deal: ({ table, seats, outcome }) => table.stock.send(outcome, seats[1].hand),
    judge: ({ me, rival, choice }) => (rival.hand.has(choice) ? me : rival).wins.set(true),
  },
  chart: {
    initial: 'dealing',
    states: {
      dealing: { entry: 'fill', on: { DEAL: { actions: 'deal', target: 'guessing' } } },
      guessing: { on: { GUESS: { actions: 'judge', target: 'shown' } } },
      shown: { type: 'final' },
    },
  },
  study: { styles: { peek: { about: 'Tries to cheat', likes: ({ rival, choice }) => rival.hand.count(choice) } } },
});

/** Each seat shows a coin, in either order. A wins if they match. */
export function pennies({ isSecret }) {
  return toy('pennies', {
    table: {
      eachSeat: (zone) => ({ coin: zone.marker([null, 'heads', 'tails'], isSecret ? { seenBy: 'owner' } : OPEN) }),
    },
    moves: {
      SHOW: {
        choose: ({ me }) => oneOf(me.coin.is(null) ? ['heads', 'tails'] : []),
        ...(isSecret && { tellOthers: () => 'A coin is covered' }),
      },
    },
    guards: { bothShown: ({ seats }) => seats.every(({ coin }) => !coin.is(null)) },
    actions: {
      show: ({ me, choice }) => me.coin.set(choice),
      judge: ({ seats: [a, b] }) => (a.coin.value === b.coin.value ? a : b).wins.set(true),
    },
    chart: {
      initial: 'showing',
      states: {
        showing: {
          on: { SHOW: { actions: 'show' } },
          always: { guard: 'bothShown', actions: 'judge', target: 'shown' },
        },
        shown: { type: 'final' },
      },
    },
  });
}

/**
 * Any game at all, as a list of nodes that starts at the first. A node is `{ winners }`, or `{ seat, choices }`,
 * where a choice is a list of `[node, weight]`.
 */
export function graphGame(nodes, study) {
  const here = ({ table }) => nodes[table.node.value];
  return toy('graph', {
    table: { shared: (zone) => ({ node: zone.counter({ ...OPEN, max: nodes.length }) }) },
    moves: {
      GO: {
        by: (scene) => scene.seats[here(scene).seat],
        choose: (scene) => numberFrom(0, here(scene).choices.length - 1),
        chance(scene) {
          const edges = here(scene).choices[scene.choice];
          return weighted([...edges.keys()], (edge) => edges[edge][1]);
        },
      },
    },
    guards: { isEnd: (scene) => 'winners' in here(scene) },
    actions: {
      go: (scene) => scene.table.node.set(here(scene).choices[scene.choice][scene.outcome][0]),
      crown(scene) {
        for (const seat of here(scene).winners) scene.seats[seat].wins.set(true);
      },
    },
    chart: {
      initial: 'playing',
      states: {
        playing: { on: { GO: { actions: 'go' } }, always: { guard: 'isEnd', actions: 'crown', target: 'over' } },
        over: { type: 'final' },
      },
    },
    study,
  });
}

/** Roll a die to add to the turn's total, or hold to bank it. A one loses the total and the turn. */
export const pig = toy('pig', {
  table: {
    dials: { goal: dial(10, wholeNumber(2, 200, 'The score that wins')) },
    eachSeat: (zone, { dials }) => ({ score: zone.counter({ ...OPEN, max: dials.goal }) }),
    shared: (zone, { seats, dials }) => ({
      total: zone.counter({ ...OPEN, max: dials.goal }),
      turn: zone.marker(seats, OPEN),
    }),
    turn: ({ turn }) => turn.value,
  },
  moves: { ROLL: { chance: () => numberFrom(1, 6) }, HOLD: {} },
  guards: {
    isOne: ({ outcome }) => outcome === 1,
    reachesGoal: ({ me, table, dials, outcome }) => me.score.value + table.total.value + outcome >= dials.goal,
  },
  actions: {
    win,
    endTurn,
    add: ({ table, outcome }) => table.total.add(outcome),
    bank: ({ me, table }) => me.score.add(table.total.value),
    clear: ({ table }) => table.total.set(0),
  },
  chart: {
    initial: 'playing',
    states: {
      playing: {
        on: {
          ROLL: [
            { guard: 'isOne', actions: ['clear', 'endTurn'] },
            { guard: 'reachesGoal', actions: ['clear', 'win'], target: 'goal' },
            { actions: 'add' },
          ],
          HOLD: { actions: ['bank', 'clear', 'endTurn'] },
        },
      },
      goal: { type: 'final' },
    },
  },
});
