import { expect, test } from 'vitest';
import { darkCults } from '../../games/dark-cults.ts';
import { sheet } from '../../machines/dark-cults/sheet.ts';
import { describeGameThoroughly } from '../support/battery.ts';
import { describeHoles, rowsInNotes } from '../support/notes.ts';

describeGameThoroughly(darkCults);

describeHoles(darkCults, 7);

test('the notes list the stand-in deck', () => {
  const listed = rowsInNotes(darkCults).filter((cells) => cells.length === 6);
  expect(listed.slice(2)).toEqual(sheet.rows.map((row) => Object.values(row).slice(1).map(String)));
});
