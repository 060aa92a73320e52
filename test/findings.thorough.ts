/** Runs the commands on each page of findings again. With `--update`, it writes the new figures into the pages. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import config from '../rules-lawyer.config.ts';
import { cli, ROOT, scratchFolder } from './support/cli.ts';

const SESSION = /^```console\n\$ rules-lawyer (.+)\n((?:.*\n)*?)```$/gm;

/** What tells a line from the others whatever its figures: its first column, or else its words. */
function labelOf(line) {
  return line
    .trim()
    .split('  ')[0]
    .replace(/(?<![=\w])\d[\d,.]*/g, '#');
}

/** A page quotes only some lines. This finds each of them again, in order, in what the command prints now. */
function requote(quoted, output, command) {
  const left = output.split('\n');
  return quoted.map((line) => {
    const index = left.findIndex((printed) => labelOf(printed).startsWith(labelOf(line)));
    if (index < 0) throw new Error(`"${command}" no longer prints "${line.trim()}". It prints:\n${output}`);
    return left.splice(0, index + 1)[index];
  });
}

test.each(config.games.map(({ id }) => id))('the findings on %s are what their commands print', async (id) => {
  const path = join(ROOT, 'docs/games', id, 'findings.md');
  const charts = [];
  const page = readFileSync(path, 'utf8');
  const fresh = page.replace(SESSION, (_, command, quoted) => {
    const words = command.split(' ');
    const chart = words.indexOf('--chart') + 1;
    const drawn = join(scratchFolder(), 'chart.svg');
    if (chart > 0) charts.push([drawn, join(ROOT, words[chart])]);
    const { stdout, stderr } = cli(chart > 0 ? words.with(chart, drawn) : words);
    const lines = requote(quoted.trimEnd().split('\n'), stdout + stderr, command);
    return ['```console', `$ rules-lawyer ${command}`, ...lines, '```'].join('\n');
  });
  expect(page.match(SESSION)).toHaveLength(page.match(/^\$ /gm).length);
  expect(page.replace(SESSION, ''), 'A figure belongs in the output of a command').not.toMatch(/\d%/);
  await expect(fresh).toMatchFileSnapshot(path);
  for (const [drawn, kept] of charts) await expect(readFileSync(drawn, 'utf8')).toMatchFileSnapshot(kept);
});
