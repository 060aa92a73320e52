import type { Field, Sheet, SheetRow } from '../spec/cards.ts';
import { InputError } from '../spec/errors.ts';
import type { Game } from '../spec/game.ts';
import { idOf } from '../spec/ids.ts';
import { quoted } from './text.ts';

const MAX_NAME_LENGTH = 100;

/** A row as it was typed, by column key. */
export type TypedRow = Readonly<Record<string, string>>;

export function sheetOf({ id, machine }: Game): Sheet {
  if (!machine.table.sheet) throw new InputError(`${id} has no card sheet, as its rules fix its cards.`);
  return machine.table.sheet;
}

/** Every column by key, the name first. A name that the game's own sheet has takes that sheet's spelling. */
export function columnsOf({ columns, rows }: Sheet): Record<string, Field<unknown>> {
  const spellings = new Map(rows.map(({ name }) => [name.toLowerCase(), name]));
  const name: Field<string> = {
    about: 'What the card is called',
    accepts: `a name of up to ${MAX_NAME_LENGTH} characters that does not begin with "?"`,
    parse(text) {
      const isName = text !== '' && text.length <= MAX_NAME_LENGTH && !text.startsWith('?');
      return isName ? (spellings.get(text.toLowerCase()) ?? text) : undefined;
    },
  };
  return { name, ...columns };
}

/** Gives the error for a cell, by the index of its row and the key of its column. */
export type CellFault = (row: number, column: string, problem: string) => InputError;

/** Checks each cell against its column, and gives the rows in their standard spelling. */
export function parseRows(sheet: Sheet, typed: readonly TypedRow[], fault: CellFault): SheetRow[] {
  const columns = Object.entries(columnsOf(sheet));
  const names = new Set<string>();
  return typed.map((cells, index) => {
    const entries = columns.map(([key, { parse, accepts }]) => {
      const text = (cells[key] ?? '').trim().replace(/\s+/g, ' ');
      const value = parse(text);
      if (value !== undefined) return [key, value];
      throw fault(index, key, `${idOf(key)} cannot be ${text ? quoted(text) : 'empty'}. It must be ${accepts}.`);
    });
    const row: SheetRow = Object.fromEntries(entries);
    if (names.has(row.name.toLowerCase()))
      throw fault(index, 'name', `an earlier row is also named ${quoted(row.name)}.`);
    names.add(row.name.toLowerCase());
    return row;
  });
}
