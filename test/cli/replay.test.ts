import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectRefusal, onToys, scratchFile } from '../support/toy-cli.ts';

const climbs = (...choices) => choices.map((choice) => ({ type: 'CLIMB', seat: 0, choice }));
const saved = (rest) =>
  scratchFile(
    'game.json',
    JSON.stringify({ format: 1, game: 'ladder', scope: 'tiny', dials: { top: 3 }, rulings: {}, ...rest }),
  );

test('a shrunk counterexample replays in a new process, with no seed', () => {
  const file = scratchFile('my game.json');
  const found = onToys('check ladder --scope printed --house as-written --seed 9 --json --save', file);
  expect(found.stderr).toContain(`replay '${file}'`);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(found.json().runs[0].claims[0].trace);
  const { status, stdout } = onToys('replay', file);
  expect(stdout).toMatch(/Under may-climb=any\n {2}1\. P1 climbs[\s\S]*rung: 9\nviolated +on-ladder/);
  expect(status).toBe(1);

  writeFileSync(file, readFileSync(file, 'utf8').replace('"any"', '"exact"'));
  expectRefusal(
    onToys('replay', file),
    /does not fit the rules: move \d, .* is not legal\. The legal moves are: P1 climbs 1\./,
  );
});

test('a witness is saved when its claim is named, and replays as no fault', () => {
  const file = scratchFile('game.json');
  onToys('check ladder --scope small --claim reaches-five --save', file);
  expect(onToys('replay', file)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/witnessed +reaches-five, after 3 moves/),
  });
});

test('--json gives the steps, the result and the last position', () => {
  const { status, json } = onToys('replay --json', saved({ moves: climbs(2, 1) }));
  expect(json()).toMatchObject({
    steps: [{ text: 'P1 climbs 2', changes: ['rung: 0 -> 2'] }, { text: 'P1 climbs 1' }],
    result: { ending: 'over' },
    position: { table: { rung: 3 } },
  });
  expect(status).toBe(0);
});

test('a game that no longer breaks its claim says so', () => {
  const { status, stdout } = onToys('replay', saved({ claim: 'on-ladder', moves: climbs(1) }));
  expect(stdout).toContain('saved for on-ladder, which it no longer triggers');
  expect(status).toBe(0);
});

test.for([
  ['a missing file', () => scratchFile('none.json'), /Cannot read .*none\.json: no such file/],
  [
    'a file that is cut short',
    () => scratchFile('game.json', '{"format": 1, "moves": ['),
    /line 1: this is not YAML or JSON/,
  ],
  ['an unknown game', () => saved({ game: 'chess', moves: [] }), /Unknown game "chess"/],
  ['a move after the end', () => saved({ moves: climbs(2, 1, 1) }), /move 3, .* No move is legal there/],
])('%s gets one line', ([, file, message]) => {
  expectRefusal(onToys('replay', file()), message);
});
