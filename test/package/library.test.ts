import { compare, find, formatStory, matrix, prove, refereeOf, replay, simulate } from 'rules-lawyer/verifier';
import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { game } from '../../scripts/templates/game.ts';

test('prove gives a verdict for the printed game', async () => {
  const { claims } = await prove(game, {}, { claims: ['cards-conserved'], games: 5 });
  expect(claims).toMatchObject([{ id: 'cards-conserved', verdict: 'proved' }]);
});

test('find gives a shortest game, which replays', async () => {
  const { trace } = await find(game, 'me.total = 7', { scope: 'tiny' });
  expect(trace.moves).toHaveLength(3);
  expect(formatStory(replay(game, trace)).join('\n')).toContain('Bob wins');
});

test('compare gives the shortest game that tells two readings apart', async () => {
  const { trace } = await compare(game, 'tie', ['first-player', 'nobody'], { scope: 'tiny' });
  expect(trace.moves.map(({ type }) => type)).toEqual(['STAND', 'STAND']);
});

test('matrix names the reading that breaks a claim', async () => {
  expect((await matrix(game)).conflicts).toMatchObject([{ readings: { tie: 'nobody' }, claim: 'one-winner' }]);
});

test('simulate plays as many games as are asked for', async () => {
  const { games, wins } = await simulate(game, {}, { games: 40 });
  expect(games).toBe(40);
  expect(wins[0] + wins[1]).toBeCloseTo(1);
});

test('a game runs in a plain actor', () => {
  const referee = refereeOf(game);
  const actor = createActor(referee.machine).start();
  while (actor.getSnapshot().status === 'active') actor.send(referee.legalEvents(actor.getSnapshot())[0].event);
  expect(actor.getSnapshot()).toMatchObject({ value: 'bust', context: { 'Bob.wins': true } });
});
