import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { diffGame } from '../../engine/gate/diff.ts';
import { doubledore } from '../../games/doubledore.ts';
import { scratchFolder } from '../support/cli.ts';
import { withBug } from '../support/games.ts';
import { expectRefusal } from '../support/toy-cli.ts';
import { git, scratchRepository } from './scratch-repository.ts';

const DIFF = 'diff --base HEAD';
const [RULINGS, STAIRS] = ['spec/rulings.ts', 'spec/stairs.ts'];

test('a refactor plays the same, and git is left as it was', () => {
  const { folder, edit, run } = scratchRepository();
  git(folder, 'mv', RULINGS, 'spec/readings.ts');
  edit(STAIRS, './rulings', './readings.ts');
  for (const name of ['isBelow', 'ascend', 'going', 'arrived', 'CLIMB']) edit(STAIRS, name, `${name}Too`);
  const state = () => [git(folder, '--no-optional-locks', 'status', '-s'), readFileSync(join(folder, '.git/index'))];
  const before = state();
  const { status, stdout, stderr } = run(DIFF);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toMatch(/plays the same\.\n +tiny: no difference.*\n +small: no .*\n +printed: no .* 20 random games/);
  expect(stdout).toContain('2 other readings: no difference in tiny, printed');
  expect(stdout).not.toContain('was edited');
  expect(state()).toEqual(before);
});

test('an edit to a default fails with its shortest game and its line, until the ledger has it', () => {
  const { folder, edit, read, run } = scratchRepository();
  edit(RULINGS, 'long: () => 2', 'long: () => 3');
  const github = { GITHUB_ACTIONS: 'true', GITHUB_STEP_SUMMARY: join(folder, 'out/summary.md') };
  const { status, stdout } = run(`${DIFF} --junit out/diff.xml --traces out/traces`, github);
  expect(status).toBe(1);
  expect(stdout).toMatch(/Next: P1 climbs 3 +not allowed +allowed/);
  expect(stdout).toMatch(/^::stop-commands::(\S+)\n.*\n::\1::\n::error file=spec\/rulings.ts,line=16,/s);
  expect(read('out/diff.xml')).toContain('failures="1"');
  expect(read('out/summary.md')).toContain('the ledger does not acknowledge it');
  const traces = readdirSync(join(folder, 'out/traces'));
  expect(traces).toEqual(['stairs-play-under-defaults-before.json', 'stairs-play-under-defaults-now.json']);
  expect(run(`replay out/traces/${traces[1]}`).status).toBe(0);
  expect(run('check --update-ledger').status).toBe(0);
  expect(run(DIFF)).toMatchObject({ status: 0, stdout: expect.stringContaining('as the ledger acknowledges') });
});

test('edits to another reading, to claims and to clauses are all told', () => {
  const { edit, run } = scratchRepository();
  edit(RULINGS, 'any: () => true', 'any: ({ choice }) => choice === 1');
  edit(STAIRS, 'atLeast(0)', 'atLeast(-1)');
  edit(STAIRS, 'S-1', 'S-2');
  const { status, notes } = run(`${DIFF} --json`).json();
  expect(status).toBe(1);
  expect(notes.map(({ message }) => message)).toEqual([
    'Play has changed under may-climb=any, and the ledger does not acknowledge it.',
    'Under the defaults, play is as before.',
    'may-climb=any no longer breaks on-stairs.',
    'The reading may-climb=any was edited.',
    'The clause S-1 was removed.',
    'The clause S-2 is new.',
    'The claim above-ground was edited.',
  ]);
});

test('a change that no fingerprint shows is accepted by its game', () => {
  const { edit, read, run } = scratchRepository();
  expect(run('check --update-ledger').status).toBe(0);
  edit(RULINGS, 'long: () => 2', 'long: ({ dials }) => (dials.top === 6 ? 1 : 2)');
  expect(run(DIFF)).toMatchObject({ status: 1, stdout: expect.stringContaining('(small)') });
  expect(run(`${DIFF} --update-ledger`).status).toBe(0);
  expect(read('rules-lawyer.ledger.yaml')).toContain('defaults changed in small');
  expect(run(DIFF).status).toBe(0);
});

test('no ledger accepts a default that breaks a claim', () => {
  const { edit, run } = scratchRepository();
  edit(RULINGS, "default: 'exact'", "default: 'any'");
  const { status, stdout } = run(`${DIFF} --update-ledger`);
  expect(status).toBe(1);
  expect(stdout).toContain('the claim on-stairs ceased to hold');
});

test('a comparison that is cut short is no pass', () => {
  const { edit, run } = scratchRepository();
  edit(STAIRS, 'ascend', 'rise');
  const { status, stdout } = run(`${DIFF} --max-states 5`);
  expect(status).toBe(3);
  expect(stdout).not.toContain('plays the same');
});

test('a missing revision, a shallow clone and a spec that reads files are told what to do', () => {
  const { folder, commit, edit, run } = scratchRepository();
  expectRefusal(run('diff --base nowhere'), /no revision nowhere.*git fetch/);
  commit();
  const clone = scratchFolder();
  git(clone, 'clone', '--depth', '1', pathToFileURL(folder).href, '.');
  git(folder, 'fetch', '--depth', '1', clone);
  expectRefusal(run('diff --base HEAD~1'), /shallow.*--unshallow.*fetch-depth: 0/);
  edit(RULINGS, 'const about', "import 'node:fs';\nconst about");
  expectRefusal(run(DIFF), /spec\/rulings.ts reads files itself/);
});

test('an edit to an action that only one reading runs, and only in a larger scope, is found', async () => {
  const edited = withBug(doubledore, { actions: { gatherCentre() {} } });
  const { variants } = await diffGame([doubledore, edited], { maxStates: 30_000, games: 1 });
  const differing = variants.filter(({ differs }) => differs);
  expect(differing.map(({ name, runs }) => [name, runs.at(-1).scope])).toEqual([
    ['short-centre=recycle-removed', 'small'],
  ]);
});
