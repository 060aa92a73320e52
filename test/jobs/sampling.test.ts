import { expect, test } from 'vitest';
import { checkScope, samplingOf } from '../../engine/check/check.ts';
import { runSamplingJob } from '../../engine/check/sampling-job.ts';
import { resolveSettings } from '../../engine/model/settings.ts';
import { partsOf } from '../../engine/search/jobs.ts';
import { ladder } from '../support/toys.config.ts';

const overTheWire = (data) => JSON.parse(JSON.stringify(data));
const request = { scope: 'printed', house: 'as-written' };

/** Runs the parts from last to first, and loses those that `isLost` picks. */
const backwards = (isLost = () => false) =>
  async function* (jobs) {
    const results = [];
    for (const job of jobs.toReversed())
      results.unshift(isLost(job) ? undefined : overTheWire(await runSamplingJob(ladder, overTheWire(job))));
    yield* results;
  };

test.each([[[]], [['on-ladder']], [['on-ladder', 'reaches-five']]])(
  'a sample of the claims %j is the same in whatever order its parts are run',
  async (claims) => {
    const run = async (sampler) => ({ ...(await checkScope(ladder, request, { claims, sampler })), seconds: 0 });
    const inOrder = await run(undefined);
    expect(await run(backwards())).toEqual(inOrder);
    expect(inOrder.claims[0]).toMatchObject({ id: 'on-ladder', verdict: 'violated' });
    expect(inOrder.games === 500).toBe(claims.length === 0);
  },
);

test('a job tells only of its own games, whatever was run before it', async () => {
  const whole = samplingOf(ladder, resolveSettings(ladder, request), { games: 40 });
  const all = await runSamplingJob(ladder, whole);
  const singles = [];
  for (const part of partsOf(whole, 40)) singles.push(await runSamplingJob(ladder, part));
  expect(singles.reduce((sum, { moves }) => sum + moves, 0)).toBe(all.moves);
  expect(all.taken).not.toContain(0);
  expect(singles.every(({ taken }) => taken.includes(0) && taken.includes(1))).toBe(true);
});

test('with a part lost, a violation stands and nothing passes', async () => {
  const { claims, stopped } = await checkScope(ladder, request, { sampler: backwards(({ first }) => first === 0) });
  expect(stopped).toBe('missing-part');
  expect(new Set(claims.map(({ verdict }) => verdict))).toEqual(new Set(['violated', 'witnessed', 'unfinished']));
});
