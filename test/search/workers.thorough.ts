import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { BIN, cli, ROOT, scratchFolder } from '../support/cli.ts';

const SEARCH = [
  'check',
  'doubledore',
  '--scope',
  'small',
  '--dial',
  'dungeon-size=3',
  '--ruling',
  'ace-rank=high',
  '--json',
];
const MIRROR = ['check', '--config', 'scripts/bench/rules-lawyer.config.ts', '--json'];
const resultOf = (args) =>
  cli(args)
    .json()
    .runs.map(({ seconds, ...run }) => run);

test('any number of workers gives the same counts, verdicts and games', () => {
  const alone = resultOf([...SEARCH, '--workers', '1']);
  expect(alone[0]).toMatchObject({
    complete: true,
    claims: expect.arrayContaining([expect.objectContaining({ verdict: 'violated' })]),
  });
  for (const workers of ['2', '3']) expect(resultOf([...SEARCH, '--workers', workers])).toEqual(alone);
});

test.for([
  [3, 15_946_972, 29_508_494],
  [4, 6_482_420, 12_299_540],
])('mirror race at %i has the counts that SPIN finds', ([size, states, transitions]) => {
  const dials = ['--dial', `dungeon-size=${size}`, '--dial', `book-limit=${size}`];
  expect(resultOf([...MIRROR, ...dials, '--workers', '2'])).toMatchObject([{ complete: true, states, transitions }]);
});

async function killMidway(folder) {
  const child = spawn(process.execPath, [BIN, ...SEARCH, '--checkpoint', folder, '--checkpoint-every', '1'], {
    cwd: ROOT,
    stdio: 'ignore',
  });
  const checkpoint = join(folder, 'doubledore.small.checkpoint');
  await vi.waitUntil(() => existsSync(join(checkpoint, 'manifest.json')), { timeout: 120_000, interval: 20 });
  child.kill('SIGKILL');
  await once(child, 'exit');
  return checkpoint;
}

test('a search resumes after kill -9 with the same result, and then clears its checkpoint', async () => {
  const folder = scratchFolder();
  const checkpoint = await killMidway(folder);
  const { next } = JSON.parse(readFileSync(join(checkpoint, 'manifest.json'), 'utf8')).data.progress;
  expect(next).toBeGreaterThan(0);
  // With room for no new state, only a search that really resumes can have got this far.
  expect(resultOf([...SEARCH, '--checkpoint', folder, '--max-states', '1'])[0].states).toBeGreaterThanOrEqual(next);
  expect(resultOf([...SEARCH, '--checkpoint', folder])).toEqual(resultOf(SEARCH));
  expect(readdirSync(folder)).toEqual([]);
});

test('a checkpoint from other rules, or a damaged one, is refused and kept', async () => {
  const folder = scratchFolder();
  const checkpoint = await killMidway(folder);
  const edited = join(folder, 'edited.config.mts');
  writeFileSync(
    edited,
    `import { doubledore } from ${JSON.stringify(join(ROOT, 'games/doubledore.ts'))};
    doubledore.machine.guards.isPerfect = () => false;
    export default { games: [doubledore] };`,
  );
  for (const change of [
    ['--ruling', 'pace=alternate'],
    ['--config', edited],
  ]) {
    expect(cli([...SEARCH, '--checkpoint', folder, ...change])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/made under other rules/),
    });
  }
  const states = readFileSync(join(checkpoint, 'states.bin'));
  states[100] ^= 1;
  writeFileSync(join(checkpoint, 'states.bin'), states);
  expect(cli([...SEARCH, '--checkpoint', folder])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/is damaged/),
  });
});
