import { expect, test } from 'vitest';
import { scratchRepository } from './scratch-repository.ts';

const LEDGER = 'rules-lawyer.ledger.yaml';
const [RULINGS, STAIRS] = ['spec/rulings.ts', 'spec/stairs.ts'];
const says = (status, text) => ({ status, stdout: expect.stringContaining(text) });

function withLedger() {
  const repository = scratchRepository();
  expect(repository.run('check --update-ledger')).toMatchObject(says(0, `Wrote ${LEDGER}`));
  return repository;
}

test('with no ledger, the gate says how to make one', () => {
  expect(scratchRepository().run('check --ci')).toMatchObject(says(1, 'check --update-ledger'));
});

test('the ledger outlasts a refactor, but not an edit to any reading', () => {
  const { edit, read, run } = withLedger();
  expect(read(LEDGER)).toContain('may-climb=any: on-stairs');
  expect(read(LEDGER)).toContain('on-stairs: proved - Nobody is above the top.');
  for (const name of ['isBelow', 'going', 'arrived', 'CLIMB']) edit(STAIRS, name, `${name}Too`);
  edit(LEDGER, '\n', '\r\n');
  expect(run('check --ci')).toMatchObject(says(0, 'up to date'));
  edit(RULINGS, 'short: () => 1', 'short: () => 3');
  expect(run('check --ci')).toMatchObject(says(1, 'Play has changed under stride=short.  spec/rulings.ts:17'));
});

test('a removed claim fails until the ledger says so', () => {
  const { commit, edit, read, run } = withLedger();
  commit();
  edit(STAIRS, "'above-ground':", '//');
  expect(run('check --ci')).toMatchObject(says(1, 'The claim above-ground was removed.'));
  edit(LEDGER, 'above-ground:', '# above-ground:');
  expect(run('diff --base HEAD')).toMatchObject(says(1, 'above-ground was removed, and the ledger does not say so'));
  expect(run('diff --base HEAD --update-ledger').status).toBe(0);
  expect(read(LEDGER)).toMatch(/removed:\n +above-ground: /);
  expect(run('check --ci').status).toBe(0);
});

test("a default that breaks a claim is marked at the ruling's line, and cannot be accepted", () => {
  const { edit, read, run } = withLedger();
  const before = read(LEDGER);
  edit(RULINGS, "default: 'exact'", "default: 'any'");
  const checked = run('check --ci --junit out/check.xml', { GITHUB_ACTIONS: 'true' });
  expect(checked).toMatchObject(says(1, '::error file=spec/rulings.ts,line=9,title=stairs%3A on-stairs in small::'));
  const names = read('out/check.xml').match(/<testcase classname="stairs" name="[^"]+"/g);
  expect(new Set(names).size).toBe(names.length);
  expect(run('check --update-ledger')).toMatchObject(says(1, 'was not written'));
  expect(read(LEDGER)).toBe(before);
});

test('an edit that could be to either of two rulings marks both, and the claim that it breaks', () => {
  const { edit, run } = withLedger();
  edit(RULINGS, '<= dials.top', '<= dials.top + 1');
  const checked = run('check --ci', { GITHUB_ACTIONS: 'true' });
  expect(checked).toMatchObject(
    says(1, '::error file=spec/rulings.ts,line=8,title=stairs%3A ledger suspect may-climb::'),
  );
  expect(checked.stdout).toContain('::error file=spec/rulings.ts,line=16,title=stairs%3A ledger suspect stride::');
  expect(checked.stdout).toContain('::error file=spec/stairs.ts,line=41,title=stairs%3A on-stairs in small::');
});

test('an unfinished check is no pass', () => {
  expect(withLedger().run('check --ci --max-states 3')).toMatchObject(says(3, 'Unfinished'));
});
