import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { resolveSettings } from '../../engine/model/settings.ts';
import { drawSweep } from '../../engine/report/sweep-chart.ts';
import { jobOf } from '../../engine/simulate/job.ts';
import { planSweep } from '../../engine/simulate/sweep.ts';
import { doubledore } from '../../games/doubledore.ts';
import { cli, scratchFolder } from '../support/cli.ts';

const SIMULATE = ['simulate', 'doubledore', '--games'];

test('a saved game is the one that was counted', () => {
  const file = join(scratchFolder(), 'game.json');
  const { wins, moves } = cli([...SIMULATE, '1', '--play', 'greedy,cast-low', '--save', file, '--json']).json();
  expect(JSON.parse(readFileSync(file, 'utf8')).moves).toHaveLength(moves);
  expect(cli(['replay', file]).stdout).toContain(`P${wins.indexOf(1) + 1} wins`);
});

test('a sweep plays each value as a plain run would, and draws it', () => {
  const file = join(scratchFolder(), 'chart.svg');
  const sweep = cli([...SIMULATE, '50', '--sweep', 'starting-spells=1..2', '--chart', file, '--json']).json();
  expect(sweep.points[1]).toEqual({
    value: '2',
    ...cli([...SIMULATE, '50', '--dial', 'starting-spells=2', '--json']).json(),
  });
  expect(readFileSync(file, 'utf8')).toContain(`>${(sweep.points[0].endings.socks * 100).toFixed(1)}%<`);
  expect(drawSweep('<b>&', sweep)).toContain('<title>&lt;b&gt;&amp;');
});

test("a ruling's id alone sweeps its readings, with bars", () => {
  expect(cli([...SIMULATE, '50', '--sweep', 'pace']).stdout).toMatch(/pace=free .*█.*\n +pace=alternate .*█/);
});

test('a sweep from a position lays it out afresh for each value, so no card goes missing', () => {
  const file = join(scratchFolder(), 'position.yaml');
  writeFileSync(file, 'table: {}');
  const { points } = cli([...SIMULATE, '5', '--from', file, '--sweep', 'ranks=12,13', '--json']).json();
  const cardsOn = ({ settings }) =>
    Object.values(settings.from.table)
      .flat()
      .filter((label) => /^(sock|spell|monster) /.test(label)).length;
  expect(points.map(cardsOn)).toEqual([48, 52]);
});

test('a bad value is refused before any game is played', () => {
  const refusal = { status: 2, stdout: '', stderr: expect.stringContaining('cannot be "14"') };
  expect(cli([...SIMULATE, '1000000000', '--sweep', 'ranks=12..14'])).toMatchObject(refusal);
});

test.each([
  ['ranks', 'Say which values'],
  ['ranks=9..2', 'must run upwards'],
  ['ranks=1..999999999999', 'at most 200'],
  ['luck=1,2', 'Unknown dial or ruling'],
])('the sweep %s is refused', (typed, message) => {
  expect(() => planSweep(doubledore, typed)).toThrow(message);
});

test.each([
  [{ play: ['random', 'random', 'random'] }, 'there are 3 policies'],
  [{ speeds: [2] }, 'speeds for 1'],
  [{ measures: ['fun'] }, 'Unknown measure'],
])('the request %o is refused', (request, message) => {
  expect(() => jobOf(doubledore, resolveSettings(doubledore), request)).toThrow(message);
});

test("a game's own policies and measures are listed", () => {
  expect(cli(['simulate', 'doubledore', '--policies']).stdout).toMatch(/cast-low +Matches[\s\S]*sock-deals .*\(slow\)/);
});
