import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { cli, scratchFolder } from '../support/cli.ts';

test('it shows the two outcomes side by side, and saves games that replay', () => {
  const [parting, upset] = ['parting.json', 'upset.json'].map((name) => join(scratchFolder(), name));
  const { status, stdout } = cli(['compare', 'doubledore', 'ace-rank', '--save', parting, '--save-upset', upset]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/low +high\n.*\n +removed +empty +sock A♠/);
  expect(stdout).toMatch(/Can it change who wins\?\n +Yes, in tiny/);
  expect(cli(['replay', parting, '--json']).json().steps).toHaveLength(4);
  expect(cli(['replay', upset]).stdout).toContain('Under ace-rank=high');
});

test('a named scope is the only one compared', () => {
  const { status, json } = cli(['compare', 'doubledore', 'face-ranks', '--scope', 'tiny', '--json']);
  expect(status).toBe(0);
  expect(json()).toMatchObject({ differs: false, method: 'search', complete: true, runs: [{ scope: 'tiny' }] });
});

test('a limit leaves it unfinished', () => {
  const { status, stdout } = cli(['compare', 'doubledore', 'centre-order', '--max-states', '50', '--games', '5']);
  expect(status).toBe(3);
  expect(stdout).toContain('Unfinished');
  expect(stdout).not.toContain('never differ');
});

test('two houses compare in the same way', () => {
  const file = join(scratchFolder(), 'ours.yaml');
  writeFileSync(file, 'rulings:\n  starting-socks: redeal\n');
  const { json } = cli(['compare', 'doubledore', '--house', 'as-written', '--house', file, '--json']);
  expect(json()).toMatchObject({ differs: true, names: ['as-written', file], trace: { moves: [] } });
});

test("an edited card sheet is compared with the game's own", () => {
  const file = join(scratchFolder(), 'cards.csv');
  const rows = Papa.parse(cli(['cards', 'dark-cults']).stdout.trim(), { header: true }).data;
  writeFileSync(file, Papa.unparse(rows.map((row) => ({ ...row, life: row.type === 'start' ? row.life : 9 }))));
  const { differs, differences, traces } = cli(['compare', 'dark-cults', '--cards', file, '--json']).json();
  expect(differs).toBe(true);
  expect(differences.map(({ zone }) => zone)).toEqual(['score.life']);
  expect(traces[0].cards).not.toEqual(traces[1].cards);
});

test.each([
  [[], 'Name a ruling'],
  [['ace-rank', 'low', 'low'], 'two different readings'],
  [['ace-rank', 'low', 'middle'], 'Choose from: low, high'],
  [['repetition'], 'nothing to compare'],
])('%j is refused in one line', (words, message) => {
  const { status, stdout, stderr } = cli(['compare', 'doubledore', ...words]);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(new RegExp(`^error: .*${message}.*\n$`));
});
