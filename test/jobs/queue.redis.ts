import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BIN, cli, ROOT, scratchFolder } from '../support/cli.ts';
import { expectRefusal, scratchFile, TOYS } from '../support/toy-cli.ts';
import { SAMPLE, untimed } from './support.ts';

const PASSWORD = 'open-sesame';
const SLOW = ['--config', 'test/jobs/slow.config.ts'];

const until = (condition) => vi.waitUntil(condition, { timeout: 180_000, interval: 50 });

/** Starts a process that is killed when the test ends. */
function start(program, words, env = {}) {
  const child = spawn(program, words, { cwd: ROOT, env: { ...process.env, NO_COLOR: '1', ...env } });
  const seen = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (seen[stream] += text));
  const ended = once(child, 'close').then(([status]) => ({ status, ...seen }));
  const kill = (signal = 'SIGKILL') => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(async () => {
    expect((await kill()).stderr).not.toContain('sesame');
  });
  return { ended, kill, says: (text) => until(() => (seen.stdout + seen.stderr).includes(text)) };
}

/** A Redis on a free loopback port. Only with `--appendonly yes` does it remember anything when it is restarted. */
async function startRedis(...options) {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  const words = ['--bind', '127.0.0.1', '--port', port, '--requirepass', PASSWORD, '--dir', scratchFolder()];
  let server: ReturnType<typeof start>;
  const launch = () => {
    server = start('redis-server', [...words, '--save', '', ...options]);
    return server.says('Ready to accept connections');
  };
  await launch();
  const url = `redis://:${PASSWORD}@127.0.0.1:${port}`;
  const send = (command, env) => start(process.execPath, [BIN, ...command, '--queue', url], env);
  return { url, launch, send, kill: () => server.kill() };
}

async function expectLocalAnswer(words, { ended }) {
  const { status, stdout } = await ended;
  const local = cli(words);
  expect(status).toBe(local.status);
  expect(untimed(stdout)).toEqual(untimed(local.stdout));
}

/** A worker that has stopped in the middle of a job, and goes on when it is released. */
async function holdWorker(redis) {
  const [MARK, HOLD] = [scratchFile('mark'), scratchFile('hold', '')];
  const worker = redis.send(['worker', '--workers', '1', ...SLOW], { MARK, HOLD });
  await until(() => existsSync(MARK));
  return { ...worker, release: () => rmSync(HOLD) };
}

test.each(['no', 'yes'])('a run outlives a killed worker and a restart of Redis, with appendonly %s', async (saves) => {
  const redis = await startRedis('--appendonly', saves, '--appendfsync', 'always');
  const words = ['simulate', 'ladder', '--games', '2000', '--json', ...SLOW];
  const run = redis.send(words);
  await (await holdWorker(redis)).kill();
  const second = await holdWorker(redis);
  await redis.kill();
  await run.says('will be tried');
  await redis.launch();
  second.release();
  await expectLocalAnswer(words, run);
});

test('workers with another spec refuse, and one with the same gives the local answers', async () => {
  const redis = await startRedis();
  const stranger = redis.send(['worker', '--workers', '1', ...SLOW]);
  await stranger.says('Taking jobs');
  const refused = await redis.send(SAMPLE).ended;
  expect(refused).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/refuse these jobs/) });
  await stranger.says('Refused a job');

  const worker = redis.send(['worker', '--workers', '1', ...TOYS]);
  await worker.says('Taking jobs');
  for (const words of [SAMPLE, ['matrix', 'ladder', ...TOYS]])
    await expectLocalAnswer([...words, '--json'], redis.send([...words, '--json']));
  const faulty = ['simulate', 'faulty', ...TOYS];
  expect(await redis.send(faulty).ended).toMatchObject({ status: 2, stderr: cli(faulty).stderr });
  expect((await worker.kill('SIGINT')).status).toBe(0);
});

test('a run that no worker joins says so, and is unfinished when interrupted', async () => {
  const run = (await startRedis()).send([...SAMPLE, '--json']);
  await run.says('Waiting for');
  const { status, stdout } = await run.kill('SIGINT');
  expect(status).toBe(3);
  expect(JSON.parse(stdout).runs[0]).toMatchObject({ complete: false, stopped: 'interrupted', games: 0 });
});

test('a wrong password and a server that is down each get one line', async () => {
  const redis = await startRedis();
  const wrong = cli(['worker', '--queue', redis.url.replace('open', 'shut'), ...TOYS]);
  expectRefusal(wrong, /Cannot use Redis at 127.0.0.1:\d+: WRONGPASS/);
  await redis.kill();
  const down = cli([...SAMPLE, '--queue', redis.url]);
  expectRefusal(down, /ECONNREFUSED/);
  expect(wrong.stderr + down.stderr).not.toContain('sesame');
});
