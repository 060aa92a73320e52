// A slip in a spec fails the type check. Each is made in a copy of Doubledore, and tsc is run once on them all.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT } from './support/cli.ts';

const SOURCES = Object.keys(import.meta.glob(['../*/doubledore.ts', '../*/doubledore/*.ts'])).map((path) =>
  path.slice(3),
);
const MACHINE = 'machines/doubledore/machine.ts';
const RULINGS = 'rulings/doubledore/rulings.ts';
const SLIPS = [
  ['guard', MACHINE, "guard: 'facesMonster'", "guard: 'facesMonstr'"],
  ['guard within and()', MACHINE, "['mayCast', 'isPerfect']", "['mayCast', 'isPerfet']"],
  ['action', MACHINE, "actions: 'learnSpell'", "actions: 'learnSpel'"],
  ['move', MACHINE, 'FLIP: [', 'FILP: ['],
  ['ruling', 'machines/doubledore/guards.ts', 'rules.forcedPerfect()', 'rules.forcedPerfet()'],
  ['default reading', RULINGS, "default: 'at-monster'", "default: 'at-monstr'"],
  ['reading in a house', RULINGS, "refillTrigger: 'after-monster-only'", "refillTrigger: 'after-monster'"],
  ['zone in a guard', 'machines/doubledore/guards.ts', 'me.dungeon.isEmpty', 'me.dungon.isEmpty'],
  ['zone in a claim', 'invariants/doubledore.ts', 'gained(me.discard)', 'gained(me.discrd)'],
  ['move in a claim', 'invariants/doubledore.ts', "'CAST',", "'CASST',"],
  ['dial in a scope', 'machines/doubledore/table.ts', 'ranks: 2,', 'rank: 2,'],
];

let folder = '';
let errors = [''];

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'rules-lawyer-'));
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  for (const [index, [, file, right, wrong]] of [...SLIPS, []].entries()) {
    const copy = join(folder, `copy${index}`);
    mkdirSync(copy);
    symlinkSync(join(ROOT, 'engine'), join(copy, 'engine'), 'junction');
    for (const source of SOURCES) cpSync(join(ROOT, source), join(copy, source), { recursive: true });
    if (file) writeFileSync(join(copy, file), readFileSync(join(ROOT, file), 'utf8').replace(right, wrong));
  }
  const include = ['copy*/games'];
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ extends: join(ROOT, 'tsconfig.json'), include }));
  const tsc = spawnSync(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc')], {
    cwd: folder,
    encoding: 'utf8',
  });
  errors = tsc.stdout.split('\n').filter((line) => line.includes('error TS'));
}, 600_000);

afterAll(() => rmSync(folder, { recursive: true, force: true }));

test.for(SLIPS.map(([what, file], index) => [what, `copy${index}/${file}`]))(
  'a misspelt %s is an error in its own file',
  ([, file]) => {
    expect(errors.filter((line) => line.startsWith(file))).not.toEqual([]);
  },
);

test('the copy with no slip has no error', () => {
  expect(errors.filter((line) => line.startsWith(`copy${SLIPS.length}/`) || !line.startsWith('copy'))).toEqual([]);
});
