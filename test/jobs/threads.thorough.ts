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

test('a matrix of several jobs is the same for any number of threads', () => {
  const [alone, shared] = ['1', '3'].map((workers) => cli(['matrix', 'doubledore', '--workers', workers, '--json']));
  expect(shared.json()).toEqual(alone.json());
  expect(shared.json().complete).toBe(true);
});
