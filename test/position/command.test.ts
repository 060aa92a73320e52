import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, scratchFolder } from '../support/cli.ts';

const FROM = ['doubledore', '--from', 'docs/positions/doubledore.yaml'];

test('--move answers with status 0 whatever the verdict, and notes go to standard error', () => {
  const { status, stdout, stderr } = cli(['check', ...FROM, '--move', 'cast AS', '--ruling', 'sock-casting=never']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/NOT LEGAL {2}P1 casts sock A♠[\s\S]*sock-casting decides whether it is legal/);
  expect(stderr).toMatch(/43 unnamed cards went to/);
});

test('check searches the printed size from a position, to a depth', () => {
  const { status, json } = cli(['check', ...FROM, '--depth', '1', '--json']);
  expect(status).toBe(3);
  // Three casts by P1, and 26 kinds of card that P2 may flip.
  expect(json().runs).toMatchObject([{ scope: 'printed', method: 'search', statesByDepth: [1, 29] }]);
});

test('find saves a game from a position, which replays', () => {
  const file = join(scratchFolder(), 'found.json');
  const { status, json } = cli(['find', ...FROM, 'P2.discard has AS', '--save', file, '--json']);
  expect(status).toBe(0);
  expect(json()).toMatchObject({ found: true, runs: [{ scope: 'printed', method: 'search' }] });
  expect(cli(['replay', file, '--json']).json().steps).toMatchObject([{ text: 'P1 casts sock A♠ on monster 7' }]);
});

test('find says that nothing reaches a situation only of a whole search', () => {
  const whole = cli(['find', 'doubledore', 'removed has AS', '--scope', 'tiny']);
  const cut = cli(['find', 'doubledore', 'removed has AS', '--scope', 'tiny', '--depth', '3']);
  expect([whole.status, cut.status]).toEqual([0, 3]);
  expect(whole.stdout).toContain('It never happens in tiny.');
  expect(cut.stdout).toMatch(/No game of up to 3 moves reaches it[\s\S]*no proof/);
});

test('a position of another game gets one line and status 2', () => {
  const { status, stdout, stderr } = cli(['position', 'dark-cults', ...FROM.slice(1)]);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^error: docs\/positions\/doubledore.yaml, line 1: [^\n]*not for dark-cults.\n$/);
});
