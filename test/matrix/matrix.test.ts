import { describe, expect, test } from 'vitest';
import { wordsOf } from '../../engine/matrix/combination.ts';
import { runMatrixJob } from '../../engine/matrix/job.ts';
import { runMatrixJobs, witnessConflicts } from '../../engine/matrix/matrix.ts';
import { mergeMatrix, rowsOf } from '../../engine/matrix/merge.ts';
import { planMatrix } from '../../engine/matrix/plan.ts';
import { resolveSettings } from '../../engine/model/settings.ts';
import { replay } from '../../engine/replay/replay.ts';
import { cli } from '../support/cli.ts';
import { race } from '../support/race.ts';
import { expectRowsAsChecked } from './brute-force.ts';

const game = race();
const settings = resolveSettings(game, { scope: 'tiny' });
const viaJson = (data) => JSON.parse(JSON.stringify(data));
const nameOf = ({ readings, claim }) => `${wordsOf(readings).sort().join(' + ')}: ${claim}`;

async function matrixOf(request, of = game, under = settings) {
  const plan = await planMatrix(of, under, request);
  const results = await runMatrixJobs(of, plan);
  return { plan, results, rows: rowsOf(plan, results), matrix: mergeMatrix(plan, results) };
}

const withReadings = (key, readings) => ({
  ...game,
  rulings: {
    ...game.rulings,
    [key]: { ...game.rulings[key], readings: { ...game.rulings[key].readings, ...readings } },
  },
});

// The race's rulings have 6, 3, 4, 3, 4 and 2 readings: 16 departures, 102 pairs of them, and 1,728 combinations.
describe('the matrix of a race to five', () => {
  test('every pair agrees with a check of its own', async () => {
    const { rows } = await matrixOf({ extent: 'pairs' });
    expect(rows).toHaveLength(1 + 16 + 102);
    await expectRowsAsChecked(game, settings, rows);
  });

  test('--all has every combination once, and they agree with checks of their own', async () => {
    const { plan, rows } = await matrixOf({ extent: 'all' });
    expect(plan.jobs.length).toBeGreaterThan(1);
    expect(new Set(rows.map(nameOf)).size).toBe(1728);
    expect(rows).toHaveLength(1728);
    await expectRowsAsChecked(
      game,
      settings,
      rows.filter((_, index) => index % 13 === 0),
    );
  });

  test('conflicts are minimal, and come with a shortest game', async () => {
    const { matrix } = await matrixOf({ extent: 'all', claims: ['dark-win', 'one-winner'], pinned: ['stride'] });
    const { conflicts } = await witnessConflicts(game, matrix);
    expect(conflicts.map(nameOf)).toEqual(['victor=nobody: one-winner', 'mark=lamp + sight=covered: dark-win']);
    for (const { trace, claim } of conflicts) {
      expect(trace.moves).toHaveLength(3);
      expect(replay(game, trace).triggered.map(({ id }) => id)).toContain(claim);
    }
    // Of 432 combinations, a third have no victor and an eighth are dark. Each can be played to an end.
    expect(conflicts.map(({ combinations }) => combinations)).toEqual([144, 54]);
    expect(matrix).toMatchObject({ complete: true, broken: 144 + 54 - 18, consistent: 252, unfinished: 0 });
  });

  test('loops, dead ends, overflows and leaks are told apart', async () => {
    const { conflicts } = (await matrixOf({ extent: 'pairs' })).matrix;
    const claimsOf = (...words) =>
      conflicts.filter(({ readings }) => wordsOf(readings).join() === words.join()).map(({ claim }) => claim);
    expect(claimsOf('stride=ones-stall')).toEqual(['every-game-ends']);
    expect(claimsOf('stride=stalls-at-two')).toEqual(['can-always-finish', 'every-game-ends']);
    expect(claimsOf('stride=huge-from-two')).toEqual(['zones-in-bounds']);
    expect(claimsOf('may-step=none-at-four')).toEqual(['no-stuck-state', 'can-always-finish']);
    expect(claimsOf('may-step=single-from-three', 'sight=covered')).toEqual(['secrets-kept']);
  });

  test('a reading that mends a conflict is named', async () => {
    // Of all the readings, only a stride that stalls short of four keeps the total from ever being four.
    const mending = withReadings('stride', { shy: ({ table, choice }) => Number(table.total.value + choice !== 4) });
    const mended = (await matrixOf({ extent: 'pairs', claims: ['no-stuck-state'] }, mending)).matrix;
    expect(mended.conflicts.find(({ claim }) => claim === 'no-stuck-state').mendedBy).toEqual(['stride=shy']);
  });

  test('a ruling whose readings never disagree is named as untested', async () => {
    const alike = {
      ...game,
      rulings: { ...game.rulings, coin: { ...game.rulings.coin, readings: { fair: () => 1, also: () => 1 } } },
    };
    expect((await matrixOf({ extent: 'pairs' }, alike)).matrix.idleRulings).toEqual(['coin']);
  });

  test('readings that answer alike but change the table are kept apart', async () => {
    const meddling = withReadings('mark', { sly: ({ table }) => table.lamp.set(true) });
    const { conflicts } = (await matrixOf({ extent: 'pairs', claims: ['dark-win'] }, meddling)).matrix;
    expect(conflicts.map(nameOf)).toContain('mark=sly + sight=covered: dark-win');
    expect(conflicts.map(nameOf)).not.toContain('sight=covered: dark-win');
  });

  test('a claim that nothing could break is refused, not passed', async () => {
    await expect(matrixOf({ extent: 'pairs', claims: ['can-overshoot'] })).rejects.toThrow('no game breaks it');
  });

  test('a reading that throws is named', async () => {
    const throwing = withReadings('victor', { ghost: ({ seats }) => seats[7].rival });
    await expect(matrixOf({ extent: 'singles' }, throwing)).rejects.toThrow(/^Under victor=ghost: /);
  });
});

describe('jobs', () => {
  test('they and their results are plain JSON, and merge in any order and when repeated', async () => {
    const { plan, matrix } = await matrixOf({ extent: 'all' });
    const results = [];
    for (const job of viaJson(plan).jobs) results.unshift(viaJson(await runMatrixJob(game, job)));
    expect(mergeMatrix(viaJson(plan), [...results, results[0]])).toEqual(matrix);
  });

  test('one with no result is unfinished', async () => {
    const { plan, results } = await matrixOf({ extent: 'all' });
    expect(mergeMatrix(plan, results.slice(1))).toMatchObject({
      complete: false,
      missingJobs: [0],
      unfinished: plan.jobs[0].combinations.length,
    });
  });

  test.each([
    [{ maxStates: 3 }, 'state-limit'],
    [{ depth: 1 }, 'depth-limit'],
  ])('under %o nothing counts as consistent, and no dead end is guessed', async (limit, stop) => {
    const { matrix } = await matrixOf({ extent: 'pairs', ...limit });
    expect(matrix).toMatchObject({ complete: false, consistent: 0, stops: [stop] });
    expect(matrix.conflicts.filter(({ claim }) => claim === 'can-always-finish')).toEqual([]);
  });
});

describe('the command', () => {
  test('it reports a conflict with the command that shows it', () => {
    const { status, stdout } = cli(['matrix', 'dark-cults', '--claim', 'no-stuck-state', '--depth', '6']);
    expect(status).toBe(3);
    expect(stdout).toContain('Unfinished: it reached the depth limit');
    const [, repeat] = /rules-lawyer (check .*)/.exec(stdout);
    expect(cli(repeat.split(' ')).stdout).toContain('VIOLATED no-stuck-state');
  });

  test('a sampled scope is refused', () => {
    const { status, stderr } = cli(['matrix', 'doubledore', '--scope', 'printed']);
    expect([status, stderr]).toEqual([2, expect.stringContaining('too large to search')]);
  });
});
