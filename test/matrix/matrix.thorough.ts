import { test } from 'vitest';
import { runMatrixJobs } from '../../engine/matrix/matrix.ts';
import { rowsOf } from '../../engine/matrix/merge.ts';
import { planMatrix } from '../../engine/matrix/plan.ts';
import { resolveSettings } from '../../engine/model/settings.ts';
import config from '../../rules-lawyer.config.ts';
import { race } from '../support/race.ts';
import { expectRowsAsChecked } from './brute-force.ts';

test('every combination of the race agrees with a check of its own', async () => {
  const game = race();
  const plan = await planMatrix(game, resolveSettings(game, { scope: 'tiny' }), { extent: 'all' });
  await expectRowsAsChecked(game, plan.settings, rowsOf(plan, await runMatrixJobs(game, plan)));
});

test.each(config.games)(
  '$id: a spread of pairs and of core combinations agrees with checks of their own',
  async (game) => {
    const whole = await planMatrix(game, resolveSettings(game, { scope: 'tiny' }), { extent: 'all' });
    for (const job of [whole.jobs[0], whole.jobs.find(({ combinations }) => combinations.length > 128)]) {
      const plan = { ...whole, jobs: [job] };
      const rows = rowsOf(plan, await runMatrixJobs(game, plan));
      const spread = rows.filter((_, index) => index % Math.ceil(rows.length / 11) === 0);
      await expectRowsAsChecked(game, plan.settings, spread);
    }
  },
);
