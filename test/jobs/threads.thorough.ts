import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.ts';
import { expectRefusal, scratchFile } from '../support/toy-cli.ts';
import { untimed } from './support.ts';

const run = (words, env) =>
  cli([...words.split(' '), '--json', '--config', 'test/jobs/slow.config.ts'], { env: { ...process.env, ...env } });

test.each(['check ladder --scope printed --house as-written', 'simulate ladder --sweep top=7,8'])(
  'threads share %s, with the answer of one thread',
  (words) => {
    const [MARK, unused] = [scratchFile('mark'), scratchFile('mark')];
    const alone = run(`${words} --games 5000 --workers 1`, { MARK: unused });
    const shared = run(`${words} --games 5000 --workers 3`, { MARK, CRAWL: '1' });
    expect([existsSync(unused), existsSync(MARK)]).toEqual([false, true]);
    expect(shared.status).toBe(alone.status);
    expect(untimed(shared.stdout)).toEqual(untimed(alone.stdout));
  },
);

test('an error in a thread is placed in the spec', () => {
  const env = { MARK: scratchFile('mark'), CRAWL: '1', SLIP: '1' };
  expectRefusal(run('simulate ladder --games 5000 --workers 2', env), /A rung broke. \(at test.jobs.slow.config.ts:/);
});

// One sampled game is too few to share, so the only other thread is the prover's.
const LONG_CHECK = 'check ladder --dial top=1000 --games 1 --workers';

test('a long check has its proofs made ahead in a thread, with the answer of one thread', () => {
  const [MARK, unused, PROVE] = [scratchFile('mark'), scratchFile('mark'), 'on-ladder'];
  const alone = run(`${LONG_CHECK} 1`, { MARK: unused, PROVE });
  const ahead = run(`${LONG_CHECK} 2`, { MARK, PROVE, CRAWL: '1' });
  expect([existsSync(unused), existsSync(MARK)]).toEqual([false, true]);
  expect(untimed(ahead.stdout)).toEqual(untimed(alone.stdout));
  expect(ahead.json().runs.at(-1).claims[0]).toMatchObject({ id: PROVE, verdict: 'proved' });
});

test('a matrix of several jobs is the same for any number of threads', () => {
  const [alone, shared] = ['1', '3'].map((workers) => cli(['matrix', 'doubledore', '--workers', workers, '--json']));
  expect(shared.json()).toEqual(alone.json());
  expect(shared.json().complete).toBe(true);
});
