import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, scratchFolder } from '../support/cli.ts';

const IN_TURNS = ['odds', 'doubledore', '--ruling', 'pace=alternate'];

test('Doubledore has its reference values under random play', () => {
  const { wins, endings, endless } = cli([...IN_TURNS, '--json']).json();
  expect(wins[0]).toBeCloseTo(0.459674564, 8);
  expect(endings.socks).toBeCloseTo(0.355519472, 8);
  expect(endless).toBe(0);
});

test('Doubledore has its reference values under best play', () => {
  const { wins, endless } = cli([...IN_TURNS, '--play', 'best', '--json']).json();
  expect([...wins, endless]).toEqual([5 / 12, 9 / 20, 2 / 15].map((chance) => expect.closeTo(chance, 9)));
});

test('best play at a free pace is refused, with the reason, a way out and the game that shows it', () => {
  const file = join(scratchFolder(), 'race.json');
  const { status, stderr } = cli(['odds', 'doubledore', '--play', 'best', '--save', file]);
  expect(status).toBe(2);
  expect(stderr).toMatch(/P1 and P2 can act at once.*--ruling pace=alternate/);
  expect(cli(['replay', file]).stdout).toContain('P2 is dealt');
});

test('a cut search is unfinished, and says how much lies beyond it', () => {
  const { status, stdout } = cli([...IN_TURNS, '--max-states', '100']);
  expect(status).toBe(3);
  expect(stdout).toMatch(/Unfinished.*\n(.*\n)*.*Beyond the search/);
  expect(stdout).not.toContain('exact');
});

test('the printed size is refused at once', () => {
  expect(cli(['odds', 'doubledore', '--scope', 'printed'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Use simulate'),
  });
});
