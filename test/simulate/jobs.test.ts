import { expect, test } from 'vitest';
import { resolveSettings } from '../../engine/model/settings.ts';
import { oddsOf } from '../../engine/odds/odds.ts';
import { partsOf } from '../../engine/search/jobs.ts';
import { meanInterval, shareInterval, spreadOf } from '../../engine/simulate/estimates.ts';
import { jobOf } from '../../engine/simulate/job.ts';
import { runJob } from '../../engine/simulate/run.ts';
import { summarise } from '../../engine/simulate/summary.ts';
import { mergeTallies } from '../../engine/simulate/tally.ts';
import { measuresOf } from '../../engine/spec/index.ts';
import { doubledore } from '../../games/doubledore.ts';
import config from '../../rules-lawyer.config.ts';
import { graphGame, guessTheCard, nim, pig } from '../support/toy-games.ts';

const { atEnd, perGame, perMove, whatIf } = measuresOf();
const overTheWire = (data) => JSON.parse(JSON.stringify(data));

async function simulate(game, request, settings = {}) {
  const job = jobOf(game, resolveSettings(game, settings), request);
  return summarise(game, job, await runJob(game, job));
}

/** Four standard errors, so that no seed is likely to fail. */
function expectShare(share, truth, games) {
  expect(Math.abs(share - truth)).toBeLessThanOrEqual(4 * Math.sqrt(Math.abs(truth * (1 - truth)) / games) + 1e-9);
}

test('any split of a job, sent as JSON and merged in any order, gives the same figures', async () => {
  const request = { games: 101, play: ['greedy', 'random'], rotate: true, maxMoves: 60, seed: 2 ** 40 };
  const job = jobOf(doubledore, resolveSettings(doubledore), request);
  const whole = summarise(doubledore, job, await runJob(doubledore, job));
  expect(whole.endless).toBeGreaterThan(0);
  for (const parts of [2, 7]) {
    const tallies = await Promise.all(partsOf(job, parts).map((part) => runJob(doubledore, overTheWire(part))));
    expect(summarise(doubledore, job, mergeTallies(overTheWire(tallies).reverse()))).toEqual(whole);
  }
  expect((await simulate(doubledore, { ...request, seed: 0 })).moves).not.toBe(whole.moves);
});

test.each(config.games.map((game) => [game.id, game]))(
  'random play of tiny %s agrees with its odds',
  async (_, game) => {
    const exact = await oddsOf(game, resolveSettings(game, { scope: 'tiny' }), 'random');
    const sampled = await simulate(game, { games: 4000 }, { scope: 'tiny' });
    for (const [seat, wins] of exact.wins.entries()) expectShare(sampled.wins[seat], wins, 4000);
    for (const [ending, share] of Object.entries(exact.endings)) expectShare(sampled.endings[ending], share, 4000);
    expect(sampled.length.mean / exact.meanMoves).toBeCloseTo(1, 1);
  },
);

test('about 95 intervals in 100 hold the truth', async () => {
  const truth = (await oddsOf(pig, resolveSettings(pig), 'random')).wins[0];
  let held = 0;
  for (let seed = 0; seed < 200; seed++) {
    const [low, high] = (await simulate(pig, { games: 100, seed })).intervals.wins[0];
    if (low <= truth && truth <= high) held++;
  }
  expectShare(held / 200, 0.95, 200);
  expect(held).toBeLessThan(200);
});

test('intervals and quantiles match the textbook', () => {
  // Newcombe (1998), the score method.
  expect(shareInterval(81 / 263, 263)).toEqual([expect.closeTo(0.2553, 4), expect.closeTo(0.3662, 4)]);
  expect(shareInterval(0, 20)).toEqual([0, expect.closeTo(0.1611, 4)]);
  // The games gave 1, 2 and 3: a mean of 2 and a standard deviation of 1.
  expect(meanInterval({ x: 6, n: 3, xx: 14, xn: 6, nn: 3 }, 3)[1]).toBeCloseTo(2 + 1.96 / Math.sqrt(3), 4);
  expect(spreadOf({ '-5': 1, 2: 8, 10: 1 })).toEqual({ mean: 2.1, min: -5, p10: -5, median: 2, p90: 2, max: 10 });
});

test('games that are cut off, stuck or broken are counted apart from wins', async () => {
  const nodes = [
    { seat: 0, choices: [[1, 2, 3, 99].map((node) => [node, 1])] },
    { seat: 0, choices: [[[1, 1]]] },
    { seat: 0, choices: [] },
    { winners: [1] },
  ];
  const { wins, endless, stuck, broken, length, mishaps } = await simulate(graphGame(nodes), { maxMoves: 9 });
  for (const share of [wins[1], endless, stuck, broken]) expectShare(share, 1 / 4, 1000);
  expect(length.max).toBe(9);
  expect(mishaps.broken.detail).toContain('node would be 99');
});

test('a rotation credits each policy, whichever seat it had', async () => {
  // From four sticks the first player can force a win. The second wins if the first errs, which is half the time.
  const { policyWins, wins } = await simulate(nim, { play: ['lookahead', 'random'], rotate: true, games: 400 });
  expectShare(policyWins[0], 1 - (1 / 2) * (1 / 4), 400);
  expectShare(wins[0], 1 / 2 + (1 / 2) * (1 / 4), 400);
});

test('a seat that is quicker flips more of the cards', async () => {
  const game = { ...doubledore, study: { measures: { own: perMove('FLIP', '', ({ me }) => me.index === 0) } } };
  expect((await simulate(game, { games: 200 })).measures.own.mean).toBeCloseTo(0.5, 1);
  expect((await simulate(game, { games: 200, speeds: [3, 1] })).measures.own.mean).toBeGreaterThan(0.6);
});

test('each kind of measure has its known value', async () => {
  const measures = {
    sticks: perGame('TAKE', '', ({ choice }) => choice),
    opensWithTwo: perMove('any', '', ({ before, choice }) =>
      before.table.sticks.value === 4 ? choice === 2 : undefined,
    ),
    left: atEnd('', ({ table }) => table.sticks.value),
    never: atEnd('', () => undefined),
  };
  const found = (await simulate({ ...nim, study: { measures } }, {})).measures;
  expect(found.sticks).toMatchObject({ mean: 4, interval: [4, 4], isShare: false });
  expect(found['opens-with-two']).toMatchObject({ cases: 1000, isShare: true });
  expectShare(found['opens-with-two'].mean, 0.5, 1000);
  expect([found.left.max, found.never.cases]).toEqual([0, 0]);
  const faulty = { ...nim, study: { measures: { half: atEnd('', () => 0.5) } } };
  await expect(simulate(faulty, {})).rejects.toThrow('The measure half gave 0.5');
});

test('a what-if tries the other choices, only on request, and leaves the games as they were', async () => {
  const otherWins = whatIf('', {
    when: ({ type }) => type === 'GUESS',
    trials: 1,
    score: ({ me }) => Number(me.wins.value),
    sample: (branches) => branches.find(({ wasPlayed }) => !wasPlayed).scores[0] === 1,
  });
  const game = { ...guessTheCard, study: { measures: { otherWins } } };
  const plain = await simulate(game, { play: ['greedy'] });
  const tried = await simulate(game, { play: ['greedy'], measures: ['other-wins'] });
  expect(plain.measures).toEqual({});
  expect(tried.wins).toEqual(plain.wins);
  expect(tried.measures['other-wins'].mean).toBe(plain.wins[1]);
});

test('the trials of a what-if all meet one deal', async () => {
  const sameCard = whatIf('', {
    when: ({ type }) => type === 'FLIP',
    trials: 3,
    until: () => true,
    score: ({ me }) => (me.monster.isEmpty ? -1 : me.monster.top.index),
    sample: ([{ scores }]) => new Set(scores).size === 1,
  });
  const game = { ...doubledore, study: { measures: { sameCard } } };
  const tried = await simulate(game, { games: 10, measures: ['same-card'] });
  expect(tried.measures['same-card'].mean).toBe(1);
  expect(tried).toMatchObject({ broken: 0, moves: (await simulate(game, { games: 10 })).moves });
});
