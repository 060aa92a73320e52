import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { checkScope } from '../../engine/check/check.ts';
import { outcomeOf } from '../../engine/check/outcome.ts';
import { formatRun } from '../../engine/report/run.ts';
import { BIN, cli, ROOT } from '../support/cli.ts';
import { verdictsOf } from '../support/games.ts';
import { onToys, scratchFile, TOYS } from '../support/toy-cli.ts';
import { ladder } from '../support/toys.config.ts';

const ENDLESS = { scope: 'tiny', dials: { top: 500_000_000 } };

test('with no command it checks: small is searched and printed is sampled', () => {
  const { status, stdout } = onToys('ladder');
  expect(stdout).toMatch(/^Ladder, small: searched all 8 states \(12 moves\).*\nLadder, printed: sampled 500 games/);
  expect(stdout).toMatch(/holds +on-ladder[\s\S]*witnessed +reaches-five[\s\S]*No violation in 2 scopes\.\n$/);
  expect(status).toBe(0);
});

test('a scope that skips part of the game does not look like a full pass', () => {
  const { status, stdout } = onToys('check ladder --scope tiny');
  expect(stdout).toContain('1 transition never taken\n    climbing: JUMP [isHigh] -> over');
  expect(stdout).toMatch(/unreached +reaches-five[\s\S]*only part of the rules was covered/);
  expect(status).toBe(0);
});

test('a full check fails if no scope reaches a sometimes claim', () => {
  expect(onToys('check ladder --dial top=4')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Reached in no scope: ladder reaches-five'),
  });
});

test('a violation is told as a shortest game, with what decided it and a command that repeats it', () => {
  const { status, stdout } = onToys('check ladder --scope tiny --house as-written');
  expect(stdout).toContain('VIOLATED on-ladder: Nobody is above the top.\n  A shortest game, of 2 moves');
  expect(stdout).toMatch(/2\. P1 climbs 2 +\[L-1, may-climb=any\]\n +rung: 2 -> 4/);
  expect(status).toBe(1);
  const again = cli(/Repeat: (?:rules-lawyer|npm start --) (.*)/.exec(stdout)[1].split(' '));
  expect(again).toMatchObject({ status: 1, stdout: expect.stringContaining('2. P1 climbs 2') });
});

test('--json prints one document, and a violation outranks an unfinished scope', () => {
  const { status, json } = onToys('check ladder --scope tiny --ruling may-climb=any --json');
  const [run] = json().runs;
  expect(run).toMatchObject({ game: 'ladder', scope: 'tiny', method: 'search', states: 5, transitions: 6 });
  expect(run.claims[0]).toMatchObject({ id: 'on-ladder', verdict: 'violated', trace: { format: 1, game: 'ladder' } });
  expect(status).toBe(1);
  expect(outcomeOf([run, { ...run, claims: [], stopped: 'state-limit' }], false).status).toBe(1);
});

test.for([
  ['--max-states 4', 'it reached the state limit. Every game of up to 0 moves was covered.'],
  ['--depth 2', 'it reached the depth limit. Every game of up to 2 moves was covered.'],
  ['--depth 2 --engine graph', 'it reached the depth limit. Every game of up to 2 moves was covered.'],
])('%s leaves every claim unfinished', ([limit, message]) => {
  const { status, stdout } = onToys(`check ladder --scope small ${limit}`);
  expect(stdout).toContain(message);
  expect(stdout).not.toMatch(/holds|No violation in/);
  expect(status).toBe(3);
});

test('limits that the game fits exactly stop nothing', async () => {
  const run = await checkScope(ladder, { scope: 'small' }, { maxStates: 8, depth: 4 });
  expect(run).toMatchObject({ complete: true, stopped: undefined, states: 8 });
});

test.skipIf(process.platform === 'win32')('Ctrl-C gives unfinished, with the depth that was covered', async () => {
  const args = [BIN, 'check', 'ladder', '--dial', 'top=500000000', '--scope', 'tiny'];
  // Says when the command begins to listen, which is as its search starts.
  const announce =
    "data:text/javascript,process.on('newListener', (name) => name === 'SIGINT' && setTimeout(console.error, 0, 'searching'))";
  const child = spawn(process.execPath, ['--import', announce, ...args, ...TOYS], {
    cwd: ROOT,
    env: { ...process.env, NO_COLOR: '1' },
  });
  onTestFinished(() => child.kill('SIGKILL'));
  const [stdout, closed] = [text(child.stdout), once(child, 'close')];
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  expect(await stdout).toMatch(/Unfinished: it was interrupted\. Every game of up to [\d,]+ moves? was covered/);
  expect((await closed)[0]).toBe(3);
});

test('low memory gives unfinished, with the depth that was covered', async () => {
  const run = await checkScope(ladder, ENDLESS, { freeMemory: () => 0 });
  expect(formatRun(ladder, run).join('\n')).toMatch(/memory ran low\. Every game of up to [\d,]+ moves was covered/);
  expect(verdictsOf(run)).toMatchObject({ 'on-ladder': 'unfinished', 'every-game-ends': 'unfinished' });
  expect(outcomeOf([run], false).status).toBe(3);
});

test.for([
  ['a search', ENDLESS, /^[\d,]+ states, depth \d+$/],
  ['sampling', {}, /^part 1 of \d+, \d+ of \d+ games$/],
])('%s shows progress, and stops unfinished when asked', async ([, request, progressLine]) => {
  const stopper = new AbortController();
  const progress = (line) => stopper.abort(line);
  const run = await checkScope(ladder, request, { signal: stopper.signal, progress, games: 1e9 });
  expect(stopper.signal.reason).toMatch(progressLine);
  expect(run).toMatchObject({ complete: false, stopped: 'interrupted' });
  expect(verdictsOf(run)['on-ladder']).toBe('unfinished');
});

test('--save writes nothing when there is no game to show', () => {
  const file = scratchFile('game.json');
  expect(onToys('check ladder --scope tiny --save', file)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('no game to save'),
  });
  expect(existsSync(file)).toBe(false);
});

test('flags apply on top of a file of house rules, which applies on top of the scope', () => {
  const house = scratchFile('our rules.yaml', 'house: as-written\ndials:\n  top: 5\n');
  const settingsUnder = (words) => onToys(`${words} --json --house`, house).json().runs[0].settings;
  expect(settingsUnder('check ladder --scope tiny')).toMatchObject({
    dials: { top: 5 },
    rulings: { 'may-climb': 'any' },
  });
  expect(settingsUnder('check ladder --scope tiny --dial Top=2 --ruling may-climb=exact')).toMatchObject({
    dials: { top: 2 },
    rulings: { 'may-climb': 'exact' },
  });
});
