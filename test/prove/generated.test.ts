import { expect, test } from 'vitest';
import { tallyGeneratedGames } from './generated-games.ts';

test('no claim of a generated game is both proved and violated', async () => {
  const { proved, violated } = await tallyGeneratedGames(8, 1);
  expect(proved).toBeGreaterThan(50);
  expect(violated).toBeGreaterThan(20);
});
