import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, ROOT, scratchFolder } from '../support/cli.ts';
import { expectRefusal, onToys, scratchFile, TOYS } from '../support/toy-cli.ts';
import { SAMPLE, untimed } from './support.ts';

function shardOf(words, shard) {
  const file = scratchFile('shard.json');
  expect(cli([...words, '--shard', shard, '--save', file])).toMatchObject({ status: 0, stdout: '' });
  return file;
}

const merge = (...words) => cli(['merge', ...words, '--json', ...TOYS]);

test.each([
  ['check', SAMPLE, 1],
  ['matrix', ['matrix', 'ladder', ...TOYS], 0],
  ['simulate', ['simulate', 'ladder', '--games', '90', '--sweep', 'top=4,8', ...TOYS], 0],
])('the shards of %s merge into the local answer, in any order and with repeats', (_, words, status) => {
  const local = cli([...words, '--json']);
  const first = shardOf(words, '1/2');
  // As PowerShell saves what is printed.
  const printed = Buffer.from(`\ufeff${cli([...words, '--shard', '2/2']).stdout}`, 'utf16le');
  const merged = merge(scratchFile('printed.json', printed), first, first);
  expect([local.status, merged.status]).toEqual([status, status]);
  expect(untimed(merged.stdout)).toEqual(untimed(local.stdout));
});

test('a missing shard leaves each kind of work unfinished', () => {
  const [check, matrix, simulate] = ['check', 'matrix', 'simulate'].map((command) =>
    merge(shardOf([command, 'ladder', ...TOYS], '2/2')),
  );
  for (const { status, stderr } of [check, matrix, simulate]) {
    expect(status).toBe(3);
    expect(stderr).toContain('shard 1/2');
  }
  const [searched, sampled] = check.json().runs;
  expect(searched.complete).toBe(true);
  expect(sampled).toMatchObject({ complete: false, stopped: 'missing-part', games: 250 });
  expect(sampled.claims.map(({ verdict }) => verdict)).not.toContain('sampled');
  expect(matrix.json()).toMatchObject({ complete: false, consistent: 0 });
  expect(simulate.json().complete).toBe(false);
});

test('merge works from another folder, and refuses shards that do not belong together', () => {
  const house = scratchFile('house.yaml', 'dials: { top: 5 }');
  const words = ['simulate', 'ladder', '--games', '20', ...TOYS];
  const file = shardOf([...words, '--house', house, '--chart', `${house}.svg`, '--sweep', 'may-climb'], '1/1');
  const text = readFileSync(file, 'utf8');
  expect(cli(['merge', file, '--config', join(ROOT, TOYS[1])], { cwd: scratchFolder() }).status).toBe(0);
  expect(existsSync(`${house}.svg`)).toBe(false);

  expectRefusal(cli(['merge', file]), /another spec/);
  expectRefusal(merge(file, shardOf(words, '1/2')), /shards of different commands/);
  expectRefusal(merge(scratchFile('cut.json', text.slice(0, 200))), /not a whole shard file/);
  expectRefusal(merge(scratchFile('edited.json', text.replace('"blindChoices":0', '"blindChoices":1'))), /damaged/);
  writeFileSync(house, 'dials: { top: 6 }');
  expectRefusal(merge(file), /other cards, house rules/);
});

test('a bad --shard or --queue gets one line, without the password', () => {
  expectRefusal(onToys('simulate ladder --shard 0/2'), /i from 1 to n/);
  expectRefusal(onToys('check ladder --scope tiny --shard 1/2'), /no scope of this check is sampled/);
  for (const words of ['simulate ladder --queue redis://:open/sesame@127.0.0.1', 'check redis://:sesame@127.0.0.1']) {
    const refused = onToys(words);
    expectRefusal(refused, /redis:/);
    expect(refused.stderr).not.toContain('sesame');
  }
});
