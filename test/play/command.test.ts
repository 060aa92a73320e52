import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, scratchFolder } from '../support/cli.ts';

test('a game is played to its end by number, and saved for replay', () => {
  const file = join(scratchFolder(), 'game.json');
  const { status, stdout } = cli(['play', 'dark-cults', '--scope', 'small', '--seed', '1', '--save', file], {
    input: '1\n'.repeat(200),
  });
  expect(status).toBe(0);
  expect(stdout).toContain('Death is dealt a card');
  expect(cli(['replay', file]).stdout).toContain(/The game is over.*/.exec(stdout)[0]);
});

test('moves are typed in words, refused with the reason, and undone', () => {
  const { status, stdout } = cli(['play', 'dark-cults', '--from', 'docs/positions/dark-cults.yaml', '--seed', '1'], {
    input: 'play danger\ndance\nplay escape\nundo\nquit\n',
  });
  expect(status).toBe(0);
  expect(stdout).toMatch(/NOT LEGAL.*death-card.*not one of your moves.*1\. Life plays escape.*Back to before move 1/s);
  expect(stdout).toMatch(/Death\n {2}hand: 2 unseen/);
});

test('an unknown policy is bad input', () => {
  expect(cli(['play', 'doubledore', '--play', 'person,genius'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Unknown policy'),
  });
});
