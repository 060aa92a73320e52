import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, scratchFolder } from '../support/cli.ts';

test('a new spec passes its check, in a project that is not a module and keeps its own files', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'package.json'), '{ "type": "commonjs" }');
  expect(cli(['init'], { cwd }).status).toBe(0);
  expect(readFileSync(join(cwd, 'package.json'), 'utf8')).toBe('{ "type": "commonjs" }');
  const checked = cli(['check', '--games', '20'], { cwd });
  expect(checked).toMatchObject({ status: 0, stderr: '' });
  expect(checked.stdout).toMatch(/holds +one-winner/);
});

test('nothing is written where a spec already stands', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'rules-lawyer.config.ts'), 'mine');
  expect(cli(['init'], { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining('already exists') });
  expect(readFileSync(join(cwd, 'rules-lawyer.config.ts'), 'utf8')).toBe('mine');
  expect(existsSync(join(cwd, 'game.ts'))).toBe(false);
});
