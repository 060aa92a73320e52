import type { StateValue } from 'xstate';
import { z } from 'zod';
import { TRACE_FORMAT, type Trace } from '../replay/trace.ts';
import { InputError, unknownName } from '../spec/errors.ts';
import type { Game } from '../spec/game.ts';
import type { Label } from '../table/labels.ts';
import { formatKey, keyed, readDocument, wholeNumber } from './document.ts';
import { columnsOf, parseRows, sheetOf } from './sheet-rows.ts';

const label: z.ZodType<Label> = z.lazy(() => z.union([z.string(), z.number(), z.boolean(), z.null(), z.array(label)]));
const stateValue: z.ZodType<StateValue> = z.lazy(() => z.union([z.string(), z.record(z.string(), stateValue)]));
const name = z.string().trim();
const textOrNumber = z.union([z.string(), z.number()]);
const moves = z.array(
  keyed({ type: name, seat: wholeNumber.optional(), choice: label.optional(), outcome: label.optional() }),
);

const traceSchema = keyed({
  format: formatKey(TRACE_FORMAT),
  game: name,
  claim: name.optional(),
  loopFrom: wholeNumber.optional(),
  scope: name,
  dials: z.record(z.string(), textOrNumber),
  rulings: z.record(z.string(), name),
  cards: z.array(z.record(z.string(), label)).optional(),
  from: keyed({ state: stateValue, table: z.record(z.string(), label) }).optional(),
  moves,
  lookalike: moves.optional(),
});

/** Reads a saved game. `source` names it in errors. */
export function parseTrace(text: string, source: string): Trace {
  return readDocument(text, source, traceSchema).data as Trace;
}

/** A trace from a file, with its cards checked against the columns of its game's sheet. */
export function withCheckedCards(game: Game, trace: Trace, source: string): Trace {
  if (!trace.cards) return trace;
  const sheet = sheetOf(game);
  const keys = Object.keys(columnsOf(sheet));
  const fault = (row: number, problem: string): InputError => new InputError(`${source}: cards[${row}]: ${problem}`);
  const typed = trace.cards.map((row, index) => {
    const stray = Object.keys(row).find((key) => !keys.includes(key));
    if (stray !== undefined) throw fault(index, unknownName('column', stray, keys).message);
    return Object.fromEntries(Object.entries(row).map(([key, value]) => [key, String(value)]));
  });
  return { ...trace, cards: parseRows(sheet, typed, (row, _column, problem) => fault(row, problem)) };
}

/** JSON with one move a line. */
export function printTrace({ moves, lookalike, ...settings }: Trace): string {
  const lists = Object.entries({ moves, lookalike }).flatMap(([key, list]) =>
    list ? [`  "${key}": [${list.map((move) => `\n    ${JSON.stringify(move)}`).join(',')}\n  ]`] : [],
  );
  return `${[JSON.stringify(settings, undefined, 2).slice(0, -2), ...lists].join(',\n')}\n}\n`;
}
