/** Connect Four. The players take turns to drop a disc down a column, and four in a line win. A full grid is a draw. */
import {
  claimsOf,
  defineGame,
  defineTable,
  dial,
  type GameTypes,
  numberFrom,
  type Scene,
  statechart,
  wholeNumber,
} from 'rules-lawyer';

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

const table = defineTable({
  dials: {
    width: dial(7, wholeNumber(1, 9, 'How many columns the grid has')),
    height: dial(6, wholeNumber(1, 9, 'How many discs a column holds')),
  },
  seats: () => ['Red', 'Yellow'],
  shared: (zone, { seats, dials }) => ({
    /** Each column's holes, from the bottom. */
    columns: Array.from({ length: dials.width }, () =>
      Array.from({ length: dials.height }, () => zone.marker([null, ...seats], { seenBy: 'all' })),
    ),
    turn: zone.marker(seats, { seenBy: 'all' }),
  }),
  turn: (shared) => shared.turn.value,
  scopes: {
    tiny: { about: 'Four columns of two', method: 'search', dials: { width: 4, height: 2 } },
    small: { about: 'Four columns of four', method: 'search', dials: { width: 4, height: 4 } },
    printed: { about: 'Seven columns of six', method: 'sample' },
  },
});

interface ConnectFour extends GameTypes {
  table: typeof table;
  moves: { DROP: { choice: number } };
}
type Play = Scene<ConnectFour>;

function startsLine({ table, me }: Play, column: number, row: number): boolean {
  return DIRECTIONS.some(([across, up]) =>
    [0, 1, 2, 3].every((step) => table.columns[column + step * across]?.[row + step * up]?.is(me)),
  );
}

const guards = {
  hasRoom: ({ table, choice }: Play) => table.columns[choice - 1].some((hole) => hole.is(null)),
  hasLine: (play: Play) =>
    play.table.columns.some((holes, column) =>
      holes.some((hole, row) => hole.is(play.me) && startsLine(play, column, row)),
    ),
  gridIsFull: ({ table, dials }: Play) => table.columns.every((holes) => !holes[dials.height - 1].is(null)),
};

const actions = {
  drop: ({ table, me, choice }: Play) => table.columns[choice - 1].find((hole) => hole.is(null))?.set(me),
  endTurn: ({ table, rival }: Play) => table.turn.set(rival),
  win: ({ me }: Play) => me.wins.set(true),
};

const chart = statechart<ConnectFour, typeof guards, typeof actions>().createMachine({
  initial: 'dropping',
  states: {
    dropping: { on: { DROP: { guard: 'hasRoom', actions: 'drop', target: 'judging' } } },
    judging: {
      always: [
        { guard: 'hasLine', actions: 'win', target: 'four' },
        { guard: 'gridIsFull', target: 'full-grid' },
        { actions: 'endTurn', target: 'dropping' },
      ],
    },
    four: { type: 'final' },
    'full-grid': { type: 'final' },
  },
});

const { always } = claimsOf<ConnectFour>();

export const connectFour = defineGame<ConnectFour>({
  id: 'connect-four',
  title: 'Connect Four',
  credit: 'Howard Wexler and Ned Strongin, 1974',
  machine: {
    table,
    moves: {
      DROP: {
        choose: ({ dials }) => numberFrom(1, dials.width),
        tell: ({ me, choice }) => `${me.name} drops a disc down column ${choice}`,
      },
    },
    guards,
    actions,
    chart,
  },
  layout: {
    places: ({ table }) =>
      table.columns.flatMap((holes, column) =>
        holes
          .toReversed()
          .map((hole, row) => ({ name: row ? '' : `${column + 1}`, zones: [hole], cell: { row, column } })),
      ),
  },
  invariants: {
    finishing: 'certain',
    claims: {
      'discs-fall': always('No disc lies above an empty hole.', ({ table }) =>
        table.columns.every((holes) =>
          holes.every((hole, row) => row === 0 || hole.is(null) || !holes[row - 1].is(null)),
        ),
      ),
    },
  },
});
