import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dungeonDaycare } from '../../games/dungeon-daycare.ts';
import { sheet } from '../../machines/dungeon-daycare/kids.ts';
import { describeGameThoroughly } from '../support/battery.ts';
import { cli, ROOT } from '../support/cli.ts';

describeGameThoroughly(dungeonDaycare);

const notes = readFileSync(join(ROOT, 'docs/games/dungeon-daycare/notes.md'), 'utf8');
const tableRows = [...notes.matchAll(/^\|(.*)\|$/gm)].map(([, row]) =>
  row.split('|').map((cell) => cell.trim().replaceAll('`', '')),
);
const holes = tableRows.filter((cells) => cells.at(-1).startsWith('--scope'));

test('the notes list the stand-in kids and the holes', () => {
  const kids = tableRows.filter((cells) => cells.length === 7).slice(2);
  expect(kids.map((cells) => cells.toSpliced(1, 1))).toEqual(sheet.rows.map((row) => Object.values(row).map(String)));
  expect(holes).toHaveLength(9);
});

test.for(holes)('the notes show a hole: %s', ([, verdict, moves, flags]) => {
  const [run] = cli(['check', dungeonDaycare.id, ...flags.split(' '), '--json']).json().runs;
  const [claim] = run.claims;
  expect([run.method, claim.verdict, claim.trace.moves.length]).toEqual(['search', verdict, Number(moves)]);
});
