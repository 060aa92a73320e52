import { createMachine } from 'xstate';
import { defineGame, defineTable } from '../../engine/spec/index.ts';

export const OPEN = { seenBy: 'all' };

/**
 * A small game in the public spec words, with whatever is left out made as plain as can be. `cards` gives the copies
 * of each kind. The scope `tiny` searches it, and `printed` samples it.
 */
export function toy({
  seats = ['P1'],
  cards = {},
  table = {},
  eachSeat = () => ({}),
  shared = () => ({}),
  moves,
  guards = {},
  actions = {},
  chart,
  rulings = {},
  houses,
  claims = {},
  finishing = 'unchecked',
}) {
  const told = Object.entries(moves).map(([type, move]) => [
    type,
    { tell: ({ me }) => `${me.name}: ${type}`, ...move },
  ]);
  return defineGame({
    id: 'toy',
    title: 'Toy',
    credit: 'A test',
    machine: {
      table: defineTable({
        dials: {},
        seats: () => seats,
        cards: () => Object.entries(cards).map(([name, copies]) => ({ name, copies })),
        eachSeat,
        shared,
        scopes: { tiny: { about: 'All of it', method: 'search' }, printed: { about: 'All of it', method: 'sample' } },
        ...table,
      }),
      moves: Object.fromEntries(told),
      guards,
      actions,
      chart: createMachine({ id: 'toy', ...chart }),
    },
    rulings,
    houses,
    invariants: { finishing, claims },
  });
}

/** The three ways to check a toy, as `[name, request, options]`. */
export const ENGINES = [
  ['the fast search', { scope: 'tiny' }, {}],
  ['@xstate/graph', { scope: 'tiny' }, { engine: 'graph' }],
  ['sampling', { scope: 'printed' }, { games: 50 }],
];

export const resultOf = (run, claim) => run.claims.find(({ id }) => id === claim);

export const typesOf = (moves) => moves.map(({ type }) => type);
