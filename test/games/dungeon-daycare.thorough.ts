import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkScope } from '../../engine/check/check.ts';
import { dungeonDaycare } from '../../games/dungeon-daycare.ts';
import { sheet } from '../../machines/dungeon-daycare/kids.ts';
import { describeGameThoroughly } from '../support/battery.ts';
import { everyReading, violatedIn } from '../support/games.ts';
import { describeHoles, rowsInNotes } from '../support/notes.ts';

describeGameThoroughly(dungeonDaycare);

describeHoles(dungeonDaycare, 9);

test('the notes list the stand-in kids', () => {
  const kids = rowsInNotes(dungeonDaycare)
    .filter((cells) => cells.length === 7)
    .slice(2);
  expect(kids.map((cells) => cells.toSpliced(1, 1))).toEqual(sheet.rows.map((row) => Object.values(row).map(String)));
});

test.for(['playtest-1', 'playtest-2'])('every claim survives sampling in %s', async (scope) => {
  const run = await checkScope(dungeonDaycare, { scope }, { games: 100 });
  expect([run.complete, violatedIn(run)]).toEqual([true, []]);
});

test('invented kids are conserved and never jam a game, under any readings that do not jam the stand-ins', async () => {
  const effect = fc.constantFrom(
    'lock placing',
    'lock fleeing',
    'discard self',
    'discard next',
    'skip previous',
    'reverse',
    'destroy',
    'destroy if on 2+',
    'transfer',
  );
  const scare = fc
    .tuple(fc.constantFrom('beneath', 'neighbours', 'others', 'row', 'column'), fc.constantFrom('top', 'all'))
    .map((words) => `scare ${words.join(' ')}`);
  const shove = fc.oneof(scare, fc.constantFrom('sink', 'scatter', 'scatter if alone'));
  const effects = fc.array(effect, { maxLength: 2 });
  const row = fc.record({
    ability: fc.tuple(effects, shove, effects).map((parts) => parts.flat().join('; ')),
    flight: fc.constantFrom('toward', 'away', 'arrow'),
    arrow: fc.constantFrom('north', 'east', 'south', 'west', 'none'),
    start: fc.nat(2),
    communal: fc.integer({ min: 1, max: 4 }),
  });
  const jamming = /exactly-one|skipped|retrigger/;
  const readings = fc.subarray(everyReading(dungeonDaycare).filter(([name]) => !jamming.test(name)));
  const claims = ['kids-conserved', 'room-cleared', 'no-stuck-state', 'every-game-ends', 'secrets-kept'];
  const property = fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 4 }), readings, async (rows, chosen) => {
    const request = {
      dials: { grid: '2x3', 'hand-size': 3 },
      sheet: rows.map((columns, index) => ({ name: `kid ${index}`, ...columns })),
      rulings: Object.assign({}, ...chosen.map(([, rulings]) => rulings)),
    };
    const run = await checkScope(dungeonDaycare, request, { claims, games: 10 });
    expect([run.complete, violatedIn(run)]).toEqual([true, []]);
  });
  await fc.assert(property, { seed: 1, numRuns: 30, endOnFailure: true });
});
