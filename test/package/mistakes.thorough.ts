// Each mistake is made in the spec that init writes, and must be reported at its own line.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, ROOT, scratchFolder } from '../support/cli.ts';

const TEMPLATES = join(ROOT, 'scripts/templates');
const SPEC = readFileSync(join(TEMPLATES, 'game.ts'), 'utf8');

// The last entry, if there is one, starts the line that is reported.
test.for([
  ['bad syntax', 'rival.index === 0', 'rival.index === ==='],
  ['a misspelt zone', 'me.total.add', 'me.totl.add'],
  ['a misspelt guard', "guard: 'isAhead'", "guard: 'isAhed'"],
  ['a misspelt move', 'STAND: [', 'STNAD: ['],
  ['a misspelt target', "target: 'comparing'", "target: 'comparng'", 'const chart'],
  ['a misspelt dial in a scope', 'limit: 4 }', 'limt: 4 }'],
  ['a misspelt default reading', "default: 'first-player'", "default: 'first'"],
  ['a misspelt state in a claim', "at('bust')", "at('burst')"],
  ['a claim that gives no answer', "at('bust')", 'undefined'],
  ['a guard that changes the table', 'rival.index === 0', 'rival.wins.set(true)'],
  ['a look at an unseen card', 'table.deck.send(outcome,', 'table.deck.send(table.deck.top,'],
  ['a timer', "meta: cites('B-1'),", "after: { 100: 'bust' },"],
])('%s', ([, right, wrong, reported = right]) => {
  const cwd = scratchFolder();
  cpSync(join(TEMPLATES, 'rules-lawyer.config.ts'), join(cwd, 'rules-lawyer.config.ts'));
  writeFileSync(join(cwd, 'game.ts'), SPEC.replace(right, wrong));
  const line = SPEC.split('\n').findIndex((text) => text.includes(reported)) + 1;
  const { status, stderr } = cli(['check', '--scope', 'tiny'], { cwd });
  expect(stderr).toMatch(new RegExp(`^error: .*game\\.ts:${line}\\b.*\\n$`));
  expect(status).toBe(2);
});
