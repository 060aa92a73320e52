import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { parseSheet, printSheet } from '../../engine/files/sheet-file.ts';
import { decodeText } from '../../engine/files/text.ts';
import config from '../../rules-lawyer.config.ts';
import { damaged, readsOrRefuses, SAVINGS, SEEDED } from '../support/as-saved.ts';
import { sheet } from '../support/sheet-game.ts';

const HEADER = 'name,copies,hit-points,mood,flavour\n';
const CLEAN = `${HEADER}Imp,2,1,keen,"Small; loud, ""rude"""\nOgre,1,-2,keen,\n`;
const read = (text) => parseSheet(sheet, text, 'cards.csv');
const rewritten = (change, options) => (text) => Papa.unparse(Papa.parse(text.trim()).data.map(change), options);

test('a sheet is printed with a header of ids', () => {
  expect(printSheet(sheet)).toBe(CLEAN);
});

test.for(config.games.filter(({ machine }) => machine.table.sheet))('the sheet of $title reads back', ({ machine }) => {
  const own = machine.table.sheet;
  expect(parseSheet(own, printSheet(own), 'cards.csv')).toEqual(own.rows);
});

test.for([
  ...SAVINGS,
  ['semicolons', rewritten((row) => row, { delimiter: ';' })],
  ['tabs', rewritten((row) => row, { delimiter: '\t' })],
  ['every cell quoted', rewritten((row) => row, { quotes: true })],
  ['the columns in another order', rewritten((row) => row.toReversed())],
  ['spare separators', rewritten((row) => ['', ...row, '', ''])],
  ['stray spaces', rewritten((row) => row.map((cell) => ` ${cell} `))],
  [
    'other letter case',
    (text) => text.replace(HEADER, 'Name,COPIES,Hit Points,Mood,Flavour\n').replace('Imp,2,1,keen', 'IMP,2.0,1,Keen'),
  ],
  ['a title that names a column', (text) => `sep=,\nMy cards,,,,\nName,Ann\n,,,,\n${text}`],
  ['a comment', (text) => `${text}# the end\n`],
])('a sheet saved with %s gives the same cards', ([, change]) => {
  expect(read(change(CLEAN))).toEqual(sheet.rows);
});

test.for(
  [
    [
      `${HEADER}\nImp,2,1,keen,"two\nlines"\nOgre,lots,1,keen,`,
      'cards.csv, line 5, column B: copies cannot be "lots". It must be a whole number from 0 to 9.',
    ],
    [`${HEADER}Imp,2,1`, 'line 2, column D: mood cannot be empty'],
    [`${HEADER}Imp,2,-1,shy,`, 'line 2, column C: A shy card cannot cost points.'],
    [`${CLEAN}imp,1,1,keen,`, 'line 4, column A: an earlier row is also named "Imp"'],
    [`${HEADER}?deck,1,1,keen,`, 'line 2, column A: name cannot be "?deck"'],
    [`${HEADER}Imp,2,1,keen,small, loud`, 'line 2, column F: "loud" is under no heading'],
    [`${HEADER}Imp,2,1,keen,"small\nOgre,1,1,keen,`, 'line 2: a quotation mark is not closed'],
    [
      CLEAN.replace('flavour', 'flavor'),
      'line 1, column E: Unknown column "flavor". Choose from: name, copies, hit-points',
    ],
    [CLEAN.replace('flavour', 'flavour,Mood'), 'line 1, column F: Mood is given twice'],
    ['name,copies\nImp,2', 'line 1: the header lacks hit-points, mood, flavour.'],
    [`Elf,1,1,keen,\n${CLEAN}`, 'line 1: this card is above the header'],
    [`Elf,lots,1,keen,\n${CLEAN}`, 'line 1: this card is above the header'],
    ['Imp,2,1,keen,', 'has no header row'],
    [HEADER, 'has no cards'],
    [' \n', 'is empty'],
    [decodeText(Buffer.from(`${HEADER}Fée,1,1,keen,`, 'latin1')), 'line 2: this is not plain UTF-8 text'],
    [HEADER + 'Imp,2,1,keen,\n'.repeat(100_000), 'has more than 1000 cards'],
    ['x'.repeat(5 * 2 ** 20), 'is larger than 4 MB'],
  ].map(([text, message]) => [message, text]),
)('a bad sheet is refused: %s', ([message, text]) => {
  expect(() => read(text)).toThrow(message);
});

test('any sheet reads back as it was, and no text in it is a formula', () => {
  const text = fc
    .tuple(
      fc.constantFrom('', '=', '+', '-', '@', "'", "'=", '# ', '"'),
      fc.string({ unit: fc.constantFrom(...'ab=1,;|"\' é漢'), maxLength: 8 }),
    )
    .map((parts) => parts.join('').replace(/ +/g, ' ').trim());
  const row = fc.record({
    name: text.filter(Boolean),
    copies: fc.nat(9),
    hitPoints: fc.integer({ min: -9, max: 9 }),
    mood: fc.constant('keen'),
    flavour: text,
  });
  const property = fc.property(fc.uniqueArray(row, { minLength: 1, selector: ({ name }) => name }), (rows) => {
    const csv = printSheet(sheet, rows);
    expect(read(csv)).toEqual(rows);
    const cells = Papa.parse(csv, { delimiter: ',' }).data.flat();
    expect(cells.filter((cell) => /^[=+\-@]/.test(cell) && !/^-\d$/.test(cell))).toEqual([]);
  });
  fc.assert(property, SEEDED);
});

test('a damaged sheet is read or refused in one line', () => {
  fc.assert(
    fc.property(damaged(CLEAN), (text) => readsOrRefuses(() => read(text), 'cards.csv')),
    SEEDED,
  );
});
