import { expect } from 'vitest';
import { checkSettings } from '../../engine/check/check.ts';
import { settingsUnder } from '../../engine/matrix/combination.ts';
import { violatedIn } from '../support/games.ts';

/** Expects each row of a matrix to break just what an ordinary check of its readings alone finds violated. */
export async function expectRowsAsChecked(game, settings, rows) {
  expect(rows.length).toBeGreaterThan(0);
  for (const { readings, breaks, isChecked } of rows) {
    const run = await checkSettings(game, settingsUnder(settings, readings));
    expect({ readings, isChecked, breaks: breaks.toSorted() }).toEqual({
      readings,
      isChecked: true,
      breaks: violatedIn(run).sort(),
    });
  }
}
