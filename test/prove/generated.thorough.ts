import { expect, test } from 'vitest';
import { tallyGeneratedGames } from './generated-games.ts';

test('no claim of many generated games is both proved and violated', async () => {
  const { proved, violated } = await tallyGeneratedGames(150, 2);
  expect(proved).toBeGreaterThan(1000);
  expect(violated).toBeGreaterThan(400);
});
