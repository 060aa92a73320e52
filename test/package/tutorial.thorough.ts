import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, ROOT, scratchFolder } from '../support/cli.ts';
import { followTutorial } from '../support/tutorial.ts';

const EXAMPLE = join(ROOT, 'examples/crazy-eights');
const untimed = (text) => text.replace(/ in [\d.]+ s\b/g, '');

test('the tutorial prints what it shows, and ends with the example game', () => {
  const cwd = scratchFolder();
  let commands = 0;
  for (const { words, output } of followTutorial(cwd)) {
    const { stdout, stderr } = cli(words, { cwd });
    expect(untimed(stdout + stderr)).toBe(untimed(output));
    commands++;
  }
  expect(commands).toBe(4);
  for (const file of readdirSync(EXAMPLE))
    expect(readFileSync(join(cwd, file), 'utf8')).toBe(readFileSync(join(EXAMPLE, file), 'utf8'));
});

test('the hole is also in the whole pack', () => {
  const cwd = scratchFolder();
  followTutorial(cwd).next();
  const { runs } = cli(['check', '--scope', 'printed', '--claim', 'no-stuck-state', '--json'], { cwd }).json();
  expect(runs[0].claims).toMatchObject([{ verdict: 'violated' }]);
});
