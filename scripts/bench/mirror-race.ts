/** The speed workload: a cut-down Doubledore, state for state the same as `mirror-race.pml`. */
import {
  type Actions,
  type CardOf,
  claimsOf,
  defineGame,
  defineTable,
  dial,
  type Game,
  type GameTypes,
  type Guards,
  type MachineSpec,
  type Moves,
  oneOf,
  type Scene,
  statechart,
  topOf,
  wholeNumber,
} from '../../engine/spec/index.ts';

const RANKS = [1, 2, 3];
const REFILL_COUNT = 3;

const table = defineTable({
  dials: {
    dungeonSize: dial(3, wholeNumber(1, 5, 'How many cards each dungeon starts with')),
    bookLimit: dial(3, wholeNumber(1, 6, 'How many spells a book may hold')),
    monsters: dial(6, wholeNumber(3, 9, 'How many monsters there are, shared among the ranks from the lowest')),
  },
  refuse: ({ dungeonSize, monsters }) =>
    2 * dungeonSize > 4 + monsters ? 'there are too few cards for the dungeons.' : undefined,
  seats: () => ['P1', 'P2'],
  cards: ({ monsters }) =>
    [true, false].flatMap((isSpell) =>
      RANKS.map((rank) => ({
        name: `${isSpell ? 'spell' : 'monster'} ${rank}`,
        copies: isSpell ? 2 : Math.floor((monsters + 3 - rank) / 3),
        rank,
        isSpell,
      })),
    ),
  eachSeat: (zone) => ({
    book: zone.bag({ seenBy: 'all' }),
    monster: zone.pile({ seenBy: 'all', capacity: 1 }),
    dungeon: zone.pile({ topFirst: true }),
    discard: zone.pile({ seenBy: 'all' }),
  }),
  shared: (zone) => ({
    centre: zone.pile({ topFirst: true, shuffles: 1 }),
    removed: zone.bag({ seenBy: 'all' }),
  }),
  scopes: {
    tiny: { about: 'Three monsters, and room for every spell', method: 'search', dials: { monsters: 3, bookLimit: 6 } },
    small: { about: 'The workload as it is timed', method: 'search' },
    printed: { about: 'The same game, sampled', method: 'sample', onRequest: true },
  },
});

type Card = CardOf<{ table: typeof table }>;

interface MirrorRace extends GameTypes {
  table: typeof table;
  moves: { FLIP: { outcome: Card }; CAST: { choice: Card }; DROP: { choice: Card } };
}

type Play = Scene<MirrorRace>;

const moves: Moves<MirrorRace> = {
  FLIP: { chance: ({ me }) => topOf(me.dungeon), tell: ({ me, outcome }) => `${me.name} flips ${outcome.name}` },
  CAST: { choose: ({ me }) => oneOf(me.book), tell: ({ me, choice }) => `${me.name} casts ${choice.name}` },
  DROP: { choose: ({ me }) => oneOf(me.book), tell: ({ me, choice }) => `${me.name} drops ${choice.name}` },
};

const guards = {
  showsSpell: ({ outcome }: Play) => outcome.isSpell,
  hasBothSocks: ({ me, cards }: Play) => me.book.count(cards[0]) === 2,
  hasNoSpell: ({ me }: Play) => me.book.isEmpty,
  isOverLimit: ({ me, dials }: Play) => me.book.holdsAtLeast(dials.bookLimit + 1),
  isPerfect: ({ me, choice }: Play) => choice.rank === me.monster.top.rank,
  isTooHigh: ({ me, choice }: Play) => choice.rank > me.monster.top.rank,
} satisfies Guards<MirrorRace>;

const actions = {
  deal({ table: { centre }, seats, cards, dials }: Play): void {
    for (const card of cards) {
      for (let copy = 0; copy < card.copies; copy++)
        (card.isSpell && card.rank === 3 ? seats[copy].book : centre).put(card);
    }
    centre.shuffleInto(centre);
    for (const { dungeon } of seats) centre.cut(dials.dungeonSize, dungeon);
  },
  learnSpell: ({ me, outcome }: Play) => me.dungeon.send(outcome, me.book),
  faceMonster: ({ me, outcome }: Play) => me.dungeon.send(outcome, me.monster),
  sendMonster: ({ me, rival }: Play) => me.monster.send(me.monster.top, rival.discard),
  sendSpell: ({ me, rival, choice }: Play) => me.book.send(choice, rival.discard),
  removeSpell: ({ me, table: { removed }, choice }: Play) => me.book.send(choice, removed),
  refill({ me, table: { centre } }: Play): void {
    if (!me.dungeon.isEmpty) return;
    me.discard.turnOver(me.dungeon);
    centre.deal(REFILL_COUNT, me.dungeon);
  },
  win: ({ me }: Play) => me.wins.set(true),
  lose: ({ rival }: Play) => rival.wins.set(true),
} satisfies Actions<MirrorRace>;

const { createMachine, createStateConfig } = statechart<MirrorRace, typeof guards, typeof actions>();

const player = createStateConfig({
  initial: 'flipping',
  states: {
    flipping: {
      on: {
        FLIP: [
          { guard: 'showsSpell', actions: 'learnSpell', target: 'learning' },
          { guard: 'hasNoSpell', actions: ['faceMonster', 'lose'], target: '#out-of-spells' },
          { actions: 'faceMonster', target: 'fighting' },
        ],
      },
    },
    learning: {
      always: [
        { guard: 'hasBothSocks', actions: 'win', target: '#socks' },
        { guard: 'isOverLimit', actions: 'refill', target: 'dropping' },
        { actions: 'refill', target: 'flipping' },
      ],
    },
    dropping: { on: { DROP: { actions: 'sendSpell', target: 'flipping' } } },
    fighting: {
      on: {
        CAST: [
          { guard: 'isPerfect', actions: ['sendMonster', 'refill'], target: 'flipping' },
          { guard: 'isTooHigh', actions: ['removeSpell', 'sendMonster', 'refill'], target: 'flipping' },
          { actions: ['sendSpell', 'sendMonster', 'refill'], target: 'flipping' },
        ],
      },
    },
  },
});

const chart = createMachine({
  entry: 'deal',
  initial: 'playing',
  states: {
    playing: {
      type: 'parallel',
      states: { P1: { ...player, meta: { seat: 0 } }, P2: { ...player, meta: { seat: 1 } } },
    },
    socks: { id: 'socks', type: 'final' },
    'out-of-spells': { id: 'out-of-spells', type: 'final' },
  },
});

const { always } = claimsOf<MirrorRace>();

export const mirrorRace: Game = defineGame({
  id: 'mirror-race',
  title: 'Mirror race',
  credit: 'After Doubledore, by Zachary "za3k" Vance',
  machine: { table, moves, guards, actions, chart } as MachineSpec<MirrorRace>,
  rulings: {},
  invariants: {
    finishing: 'unchecked',
    secrets: 'unchecked',
    claims: {
      'unseen-add-up': always(
        'The unseen cards number as many as the unseen places.',
        ({ table: { centre }, seats }) =>
          centre.unturned === centre.unseen + seats[0].dungeon.unseen + seats[1].dungeon.unseen,
      ),
    },
  },
});
