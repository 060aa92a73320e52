import type { StateValue } from 'xstate';
import { z } from 'zod';
import { TRACE_FORMAT, type Trace } from '../replay/trace.ts';
import type { Label } from '../table/labels.ts';
import { formatKey, keyed, readDocument, wholeNumber } from './document.ts';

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

/** JSON with one move a line. */
export function printTrace({ moves, lookalike, ...settings }: Trace): string {
  const lists = Object.entries({ moves, lookalike }).flatMap(([key, list]) =>
    list ? [`  "${key}": [${list.map((move) => `\n    ${JSON.stringify(move)}`).join(',')}\n  ]`] : [],
  );
  return `${[JSON.stringify(settings, undefined, 2).slice(0, -2), ...lists].join(',\n')}\n}\n`;
}
