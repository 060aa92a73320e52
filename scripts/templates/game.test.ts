import { check } from 'rules-lawyer/verifier';
import { expect, test } from 'vitest';
import { game } from './game.ts';

test('every game has one winner', async () => {
  const { claims } = await check(game, { scope: 'tiny' });
  expect(claims['one-winner'].verdict).toBe('holds');
});

test('that depends on the ruling about ties', async () => {
  const { claims } = await check(game, { scope: 'tiny', rulings: { tie: 'nobody' } });
  expect(claims['one-winner'].verdict).toBe('violated');
});
