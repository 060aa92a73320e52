/** Shut the Box, for one. Roll the dice, and shut any open tiles that add up to the roll. Shut them all to win. */
import {
  type CardOf,
  claimsOf,
  defineGame,
  defineTable,
  dial,
  dice,
  type GameTypes,
  putAll,
  type Rulings,
  ruling,
  type Scene,
  someOf,
  statechart,
  wholeNumber,
} from 'rules-lawyer';

/** Five different tiles add up to more than two dice can show. */
const MOST_TILES_AT_ONCE = 4;

const table = defineTable({
  dials: { tiles: dial(9, wholeNumber(1, 12, 'How many tiles the box has')) },
  seats: () => ['Player'],
  cards: ({ tiles }) =>
    Array.from({ length: tiles }, (_, index) => ({ name: `tile ${index + 1}`, copies: 1, pips: index + 1 })),
  shared: (zone) => ({
    open: zone.bag({ seenBy: 'all' }),
    shut: zone.bag({ seenBy: 'all' }),
    roll: zone.counter({ max: 12, seenBy: 'all' }),
  }),
  scopes: {
    tiny: { about: 'Five tiles', method: 'search', dials: { tiles: 5 } },
    printed: { about: 'Nine tiles', method: 'search' },
  },
});

type Tile = CardOf<{ table: typeof table }>;

interface ShutTheBox extends GameTypes {
  table: typeof table;
  moves: { ROLL: { outcome: number }; SHUT: { choice: readonly Tile[] } };
  asks: { oneDie(): boolean };
}
type Play = Scene<ShutTheBox>;

const openTiles = ({ table, cards }: Play): Tile[] => cards.filter((tile) => table.open.has(tile));
const totalOf = (tiles: readonly Tile[]): number => tiles.reduce((total, { pips }) => total + pips, 0);

function canMake(total: number, [tile, ...others]: readonly Tile[]): boolean {
  return total === 0 || (tile !== undefined && (canMake(total - tile.pips, others) || canMake(total, others)));
}

const guards = {
  matchesRoll: ({ table, choice }: Play) => totalOf(choice) === table.roll.value,
  cannotMatchRoll: (play: Play) => !canMake(play.table.roll.value, openTiles(play)),
  allAreShut: ({ table }: Play) => table.open.isEmpty,
};

const actions = {
  openBox: ({ table, cards }: Play) => putAll(cards, table.open),
  showRoll: ({ table, outcome }: Play) => table.roll.set(outcome),
  shutTiles({ table, choice }: Play): void {
    for (const tile of choice) table.open.send(tile, table.shut);
    table.roll.set(0);
  },
  win: ({ me }: Play) => me.wins.set(true),
};

const chart = statechart<ShutTheBox, typeof guards, typeof actions>().createMachine({
  entry: 'openBox',
  initial: 'rolling',
  states: {
    rolling: {
      always: { guard: 'allAreShut', actions: 'win', target: 'box-shut' },
      on: { ROLL: { actions: 'showRoll', target: 'shutting' } },
    },
    shutting: {
      always: { guard: 'cannotMatchRoll', target: 'no-match' },
      on: { SHUT: { guard: 'matchesRoll', actions: 'shutTiles', target: 'rolling' } },
    },
    'box-shut': { type: 'final' },
    'no-match': { type: 'final' },
  },
});

const rulings = {
  oneDie: ruling({
    question: 'When is one die rolled in place of two?',
    default: 'never',
    why: 'It is the simplest rule, and boxes differ.',
    readings: {
      never: () => false,
      'at-six-or-less': (play) => totalOf(openTiles(play)) <= 6,
    },
    meanings: {
      never: 'Two dice are always rolled.',
      'at-six-or-less': 'One die is rolled once the open tiles total 6 or less.',
    },
  }),
} satisfies Rulings<ShutTheBox>;

const { conserved, sometimes } = claimsOf<ShutTheBox>();

export const shutTheBox = defineGame<ShutTheBox>({
  id: 'shut-the-box',
  title: 'Shut the Box',
  credit: 'Traditional',
  machine: {
    table,
    moves: {
      ROLL: {
        chance: ({ rules }) => dice(rules.oneDie() ? 1 : 2, 6),
        tell: ({ me, outcome }) => `${me.name} rolls ${outcome}`,
      },
      SHUT: {
        choose: ({ table }) => someOf(table.open, 1, MOST_TILES_AT_ONCE),
        tell: ({ me, choice }) => `${me.name} shuts ${choice.map(({ pips }) => pips).join(' and ')}`,
      },
    },
    guards,
    actions,
    chart,
  },
  rulings,
  invariants: {
    finishing: 'certain',
    claims: {
      'tiles-conserved': conserved('Every tile is either open or shut.'),
      'can-be-shut': sometimes('The box is shut.', ({ at }) => at('box-shut')),
    },
  },
});
