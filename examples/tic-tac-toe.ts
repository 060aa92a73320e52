/** Tic-tac-toe. X and O take turns to mark an empty square, and three in a line win. A full board is a draw. */
import { claimsOf, defineGame, defineTable, type GameTypes, oneOf, type Scene, statechart } from 'rules-lawyer';

const SQUARES = ['a1', 'a2', 'a3', 'b1', 'b2', 'b3', 'c1', 'c2', 'c3'];
const LINES = ['a1 a2 a3', 'b1 b2 b3', 'c1 c2 c3', 'a1 b1 c1', 'a2 b2 c2', 'a3 b3 c3', 'a1 b2 c3', 'a3 b2 c1'].map(
  (line) => line.split(' '),
);

const table = defineTable({
  seats: () => ['X', 'O'],
  shared: (zone, { seats }) => ({
    board: Object.fromEntries(SQUARES.map((square) => [square, zone.marker([null, ...seats], { seenBy: 'all' })])),
    turn: zone.marker(seats, { seenBy: 'all' }),
  }),
  turn: (shared) => shared.turn.value,
  // Two reflections combine into all eight ways to turn the board.
  symmetries: () => [
    {
      name: 'mirror',
      swaps: [
        ['a1', 'c1'],
        ['a2', 'c2'],
        ['a3', 'c3'],
      ],
    },
    {
      name: 'diagonal',
      swaps: [
        ['a2', 'b1'],
        ['a3', 'c1'],
        ['b3', 'c2'],
      ],
    },
  ],
  scopes: {
    tiny: { about: 'The whole game, counting mirror images once', method: 'search', symmetric: true },
    printed: { about: 'The whole game', method: 'search' },
  },
});

export interface TicTacToe extends GameTypes {
  table: typeof table;
  moves: { MARK: { choice: string } };
}
type Play = Scene<TicTacToe>;

const guards = {
  isEmpty: ({ table, choice }: Play) => table.board[choice].is(null),
  hasLine: ({ table, me }: Play) => LINES.some((line) => line.every((square) => table.board[square].is(me))),
  boardIsFull: ({ table }: Play) => SQUARES.every((square) => !table.board[square].is(null)),
};

const actions = {
  mark: ({ table, me, choice }: Play) => table.board[choice].set(me),
  endTurn: ({ table, rival }: Play) => table.turn.set(rival),
  win: ({ me }: Play) => me.wins.set(true),
};

const chart = statechart<TicTacToe, typeof guards, typeof actions>().createMachine({
  initial: 'marking',
  states: {
    marking: { on: { MARK: { guard: 'isEmpty', actions: 'mark', target: 'judging' } } },
    judging: {
      always: [
        { guard: 'hasLine', actions: 'win', target: 'line' },
        { guard: 'boardIsFull', target: 'full-board' },
        { actions: 'endTurn', target: 'marking' },
      ],
    },
    line: { type: 'final' },
    'full-board': { type: 'final' },
  },
});

const { everyStep, sometimes } = claimsOf<TicTacToe>();

export const ticTacToe = defineGame<TicTacToe>({
  id: 'tic-tac-toe',
  title: 'Tic-tac-toe',
  credit: 'Traditional',
  machine: {
    table,
    moves: { MARK: { choose: () => oneOf(SQUARES), tell: ({ me, choice }) => `${me.name} marks ${choice}` } },
    guards,
    actions,
    chart,
  },
  layout: {
    places: ({ table }) =>
      SQUARES.map((name, index) => ({
        name,
        zones: [table.board[name]],
        cell: { row: index % 3, column: Math.floor(index / 3) },
      })),
  },
  invariants: {
    finishing: 'certain',
    claims: {
      'marks-stay': everyStep('No mark is written over.', ({ before, choice }) => before.table.board[choice].is(null)),
      'can-be-drawn': sometimes('A game is drawn.', ({ at }) => at('full-board')),
    },
  },
});
