import Papa from 'papaparse';
import type { Sheet, SheetRow } from '../spec/cards.ts';
import { InputError, unknownName } from '../spec/errors.ts';
import { idOf } from '../spec/ids.ts';
import { columnsOf, parseRows, type TypedRow } from './sheet-rows.ts';
import { faultAt, looseKey, quoted, tidyText } from './text.ts';

const MAX_SHEET_ROWS = 1000;
/** The header must be among this many rows that are not empty. */
const MAX_TITLE_ROWS = 20;
const DELIMITERS = [',', ';', '\t', '|'];
/** What a spreadsheet would run as a formula, behind any apostrophes, so that taking one off undoes the guard. */
const FORMULA = /^'*[=+\-@\t\r]/;

interface Line {
  readonly number: number;
  readonly cells: readonly string[];
  readonly hasBadQuotes: boolean;
}

/** A sheet as CSV. Text that a spreadsheet would run as a formula gets an apostrophe before it. */
export function printSheet(sheet: Sheet, rows: readonly SheetRow[] = sheet.rows): string {
  const keys = Object.keys(columnsOf(sheet)) as (keyof SheetRow)[];
  const table = [keys.map(idOf), ...rows.map((row) => keys.map((key) => row[key]))];
  const csv = `${Papa.unparse(table, { escapeFormulae: FORMULA, newline: '\n' })}\n`;
  // Excel takes a file for UTF-8 only if it is marked.
  return /\P{ASCII}/u.test(csv) ? Papa.BYTE_ORDER_MARK + csv : csv;
}

/** Reads a card sheet from CSV. Any fault is an `InputError` that names `source`, the line and the column. */
export function parseSheet(sheet: Sheet, text: string, source: string): SheetRow[] {
  const tidy = tidyText(text, source);
  const columns = columnsOf(sheet);
  const known = new Map(Object.keys(columns).map((key) => [looseKey(key), key]));
  const { delimiter, index } = findHeader(tidy, known, source);
  const lines = splitLines(tidy, delimiter, index + MAX_SHEET_ROWS + 2);
  const header = lines[index];
  const body = lines.slice(index + 1);
  const keys = header.cells.map((heading) => known.get(looseKey(heading)));
  const fault = ({ number }: Line, column: number, problem: string): InputError =>
    new InputError(`${source}, line ${number}, column ${columnLetters(column)}: ${problem}`);
  const typed = ({ cells }: Line): TypedRow =>
    Object.fromEntries(keys.flatMap((key, column) => (key ? [[key, unguard(cells[column] ?? '')]] : [])));

  for (const [column, heading] of header.cells.entries()) {
    if (heading !== '' && !keys[column])
      throw fault(header, column, unknownName('column', heading, [...known.values()].map(idOf)).message);
    if (keys[column] && keys.indexOf(keys[column]) < column) throw fault(header, column, `${heading} is given twice.`);
  }
  const missing = [...known.values()].filter((key) => !keys.includes(key));
  if (missing.length > 0) throw faultAt(source, header.number, `the header lacks ${missing.map(idOf).join(', ')}.`);
  // Sorting a whole sheet can leave its header among the cards. A title fits few of the columns.
  const isCard = (line: Line): boolean =>
    Object.entries(typed(line)).filter(([key, cell]) => cell !== '' && columns[key].parse(cell) !== undefined).length >
    Math.max(1, known.size / 2);
  const misplaced = lines.slice(0, index).find(isCard);
  if (misplaced) throw faultAt(source, misplaced.number, 'this card is above the header. Put the header first.');
  if (body.length === 0) throw new InputError(`${source} has no cards below its header.`);
  if (body.length > MAX_SHEET_ROWS) throw new InputError(`${source} has more than ${MAX_SHEET_ROWS} cards.`);
  for (const line of body) {
    if (line.hasBadQuotes) throw faultAt(source, line.number, 'a quotation mark is not closed where its cell ends.');
    const stray = line.cells.findIndex((cell, column) => cell !== '' && !keys[column]);
    if (stray >= 0) {
      const advice = `A cell that holds ${JSON.stringify(delimiter)} needs quotation marks.`;
      throw fault(line, stray, `${quoted(line.cells[stray])} is under no heading. ${advice}`);
    }
  }

  const rows = parseRows(sheet, body.map(typed), (row, key, problem) => fault(body[row], keys.indexOf(key), problem));
  for (const [row, line] of body.entries()) {
    const refusal = sheet.refuse?.(rows[row], rows);
    if (refusal) throw fault(line, Math.max(0, keys.indexOf(known.get(looseKey(refusal.column)))), refusal.reason);
  }
  return rows;
}

/** The header is the row that names the most columns, under whichever delimiter makes it do so. */
function findHeader(
  text: string,
  known: ReadonlyMap<string, string>,
  source: string,
): { delimiter: string; index: number } {
  const [best] = DELIMITERS.flatMap((delimiter) =>
    splitLines(text, delimiter, MAX_TITLE_ROWS).map(({ cells }, index) => ({
      delimiter,
      index,
      named: cells.filter((cell) => known.has(looseKey(cell))).length,
    })),
  ).sort((left, right) => right.named - left.named);
  if (best?.named) return best;
  throw new InputError(
    `${source} has no header row. It needs the columns ${[...known.values()].map(idOf).join(', ')}.`,
  );
}

/** The first rows that are neither empty nor a `#` comment, with the lines on which they begin. */
function splitLines(text: string, delimiter: string, limit: number): Line[] {
  const lines: Line[] = [];
  let number = 1;
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }, parser) {
      const cells = data.map((cell) => cell.trim());
      const isBlank = cells.every((cell, column) => cell === '' || (column === 0 && cell.startsWith('# ')));
      if (!isBlank || errors.length > 0) lines.push({ number, cells, hasBadQuotes: errors.length > 0 });
      number += text.slice(start, meta.cursor).split('\n').length - 1;
      start = meta.cursor;
      if (lines.length === limit) parser.abort();
    },
  });
  return lines;
}

function unguard(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** A column as a spreadsheet heads it: A to Z, then AA. */
function columnLetters(column: number): string {
  return (column >= 26 ? columnLetters(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));
}
