/**
 * Bust, a small game to change into your own. Each player in turn draws cards until they stand. Going over the limit
 * loses at once. If both stand, the higher total wins.
 */
import {
  type CardOf,
  cites,
  claimsOf,
  defineGame,
  defineTable,
  dial,
  type GameTypes,
  putAll,
  type Rulings,
  ruling,
  type Scene,
  statechart,
  topOf,
  wholeNumber,
} from 'rules-lawyer';

// What lies on the table, and who may see it.
const table = defineTable({
  dials: {
    highest: dial(6, wholeNumber(1, 13, 'The highest card')),
    limit: dial(11, wholeNumber(1, 50, 'The highest total that is not bust')),
  },
  seats: () => ['Ann', 'Bob'],
  cards: ({ highest }) =>
    Array.from({ length: highest }, (_, index) => ({ name: `${index + 1}`, copies: 4, pips: index + 1 })),
  eachSeat: (zone, { dials }) => ({
    hand: zone.bag({ seenBy: 'all' }),
    total: zone.counter({ max: dials.limit + dials.highest, seenBy: 'all' }),
  }),
  shared: (zone, { seats }) => ({
    deck: zone.pile({ shuffles: 1 }),
    turn: zone.marker(seats, { seenBy: 'all' }),
  }),
  turn: (shared) => shared.turn.value,
  scopes: {
    tiny: { about: 'Ones to threes, to a limit of 4', method: 'search', dials: { highest: 3, limit: 4 } },
    small: { about: 'Ones to fives, to a limit of 8', method: 'search', dials: { highest: 5, limit: 8 } },
    printed: { about: 'The whole game', method: 'sample' },
  },
});

// What each move carries, and what the rules of play ask of each ruling.
interface Bust extends GameTypes {
  table: typeof table;
  moves: { DRAW: { outcome: CardOf<{ table: typeof table }> }; STAND: object };
  asks: { tie(): boolean };
}
type Play = Scene<Bust>;

const guards = {
  isBust: ({ me, dials }: Play) => me.total.atLeast(dials.limit + 1),
  isLast: ({ rival }: Play) => rival.index === 0,
  isAhead: ({ me, rival }: Play) => me.total.value > rival.total.value,
  isBehind: ({ me, rival }: Play) => me.total.value < rival.total.value,
};

const actions = {
  shuffle({ table, cards }: Play): void {
    putAll(cards, table.deck);
    table.deck.shuffleInto(table.deck);
  },
  draw({ table, me, outcome }: Play): void {
    table.deck.send(outcome, me.hand);
    me.total.add(outcome.pips);
  },
  endTurn: ({ table, rival }: Play) => table.turn.set(rival),
  win: ({ me }: Play) => me.wins.set(true),
  lose: ({ rival }: Play) => rival.wins.set(true),
};

// The rules of play. Each final state is a way for the game to end.
const chart = statechart<Bust, typeof guards, typeof actions>().createMachine({
  entry: 'shuffle',
  initial: 'drawing',
  states: {
    drawing: {
      meta: cites('B-1'),
      on: {
        DRAW: { actions: 'draw' },
        STAND: [{ guard: 'isLast', target: 'comparing' }, { actions: 'endTurn' }],
      },
      always: { guard: 'isBust', actions: 'lose', target: 'bust', meta: cites('B-2') },
    },
    comparing: {
      meta: cites('B-3'),
      always: [
        { guard: 'isAhead', actions: 'win', target: 'showdown' },
        { guard: 'isBehind', actions: 'lose', target: 'showdown' },
        { guard: 'tie', actions: 'lose', target: 'showdown' },
        { target: 'showdown', meta: { under: ['tie=nobody'] } },
      ],
    },
    bust: { type: 'final' },
    showdown: { type: 'final' },
  },
});

// What the text leaves open.
const rulings = {
  tie: ruling({
    question: 'Who wins when the totals are equal?',
    clauses: ['B-3'],
    default: 'first-player',
    why: 'The second player knows the total to beat.',
    readings: {
      'first-player': () => true,
      nobody: () => false,
    },
    meanings: { 'first-player': 'The player who stood first wins.', nobody: 'The game is drawn.' },
  }),
} satisfies Rulings<Bust>;

const { always, conserved, sometimes } = claimsOf<Bust>();

export const game = defineGame<Bust>({
  id: 'bust',
  title: 'Bust',
  credit: 'An example',
  clauses: {
    'B-1': 'Each player in turn draws cards until they stand.',
    'B-2': 'A player whose total goes over the limit loses.',
    'B-3': 'If both stand, the higher total wins.',
  },
  machine: {
    table,
    moves: {
      DRAW: {
        chance: ({ table }) => topOf(table.deck),
        tell: ({ me, outcome }) => `${me.name} draws a ${outcome.name}`,
      },
      STAND: { tell: ({ me }) => `${me.name} stands on ${me.total.value}` },
    },
    guards,
    actions,
    chart,
  },
  rulings,
  // What must be true, however the game is played.
  invariants: {
    finishing: 'certain',
    claims: {
      'cards-conserved': conserved('Every card is in exactly one place.'),
      'one-winner': always(
        'A finished game has exactly one winner.',
        ({ seats, isOver }) => !isOver || seats[0].wins.value !== seats[1].wins.value,
      ),
      'can-go-bust': sometimes('A player goes bust.', ({ at }) => at('bust')),
    },
  },
});
