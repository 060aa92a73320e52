import { expect, test } from 'vitest';
import { resolveSettings } from '../../engine/model/settings.ts';
import { oddsOf } from '../../engine/odds/odds.ts';
import { pig } from '../support/toy-games.ts';

test("Pig to 100, a million states with loops, gives Neller and Presser's 0.5306", async () => {
  const { wins } = await oddsOf(pig, resolveSettings(pig, { dials: { goal: 100 } }), 'best');
  expect(wins[0]).toBeCloseTo(0.5306, 4);
  expect(wins[0] + wins[1]).toBeCloseTo(1, 9);
});
