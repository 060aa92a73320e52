import { expect, test } from 'vitest';
import { topOf } from '../engine/spec/index.ts';
import { doubledore } from '../games/doubledore.ts';
import config from '../rules-lawyer.config.ts';
import { compareDealing } from './support/dealing.ts';
import { withBug } from './support/games.ts';

test.for(config.games.filter((game) => game !== doubledore))(
  '$title has the same games and chances with lazy shuffles as when dealt first',
  (game) => {
    const { difference, lazyStates, dealtStates } = compareDealing(game, { scope: 'tiny' });
    expect(difference).toBeUndefined();
    expect(dealtStates).toBeGreaterThan(lazyStates);
  },
);

test('so has Doubledore, with a shuffle at every refill', () => {
  const request = { scope: 'tiny', dials: { 'book-limit': 1 }, rulings: { 'refill-order': 'shuffle' } };
  const { difference, lazyStates, dealtStates } = compareDealing(doubledore, request);
  expect(difference).toBeUndefined();
  expect(dealtStates).toBeGreaterThan(lazyStates);
});

test('a flip that forgets how many copies are left is caught by its chances', () => {
  const { machine } = doubledore;
  const chance = ({ me }) => ({ listInto: (menu) => topOf(me.dungeon).listInto({ add: (card) => menu.add(card, 1) }) });
  const moves = { ...machine.moves, FLIP: { ...machine.moves.FLIP, chance } };
  const { difference } = compareDealing({ ...doubledore, machine: { ...machine, moves } }, { scope: 'tiny' });
  expect(difference).toMatch(/"FLIP".* has the chance 1\/\d, but dealt first \d\/\d/);
});

test('a guard that peeks at unseen cards is caught by its choices', () => {
  const peeking = withBug(doubledore, { guards: { mayAct: ({ me, cards }) => !me.dungeon.has(cards[0]) } });
  expect(compareDealing(peeking, { scope: 'tiny' }).difference).toMatch(/^The legal choices differ/);
});
