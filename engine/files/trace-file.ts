import type { StateValue } from 'xstate';
import { z } from 'zod';
import { TRACE_FORMAT, type Trace } from '../replay/trace.ts';
import { InputError } from '../spec/errors.ts';
import type { Label } from '../table/labels.ts';

const label: z.ZodType<Label> = z.lazy(() => z.union([z.string(), z.number(), z.boolean(), z.null(), z.array(label)]));
const stateValue: z.ZodType<StateValue> = z.lazy(() => z.union([z.string(), z.record(z.string(), stateValue)]));
const textOrNumber = z.union([z.string(), z.number()]);
const index = z.int().nonnegative();

const traceSchema = z.strictObject({
  format: z.literal(TRACE_FORMAT, `this version reads format ${TRACE_FORMAT}`),
  game: z.string(),
  claim: z.string().optional(),
  loopFrom: index.optional(),
  scope: z.string(),
  dials: z.record(z.string(), textOrNumber),
  rulings: z.record(z.string(), z.string()),
  cards: z.array(z.object({ name: z.string() }).catchall(textOrNumber)).optional(),
  from: z.strictObject({ state: stateValue, table: z.record(z.string(), label) }).optional(),
  moves: z.array(
    z.strictObject({ type: z.string(), seat: index.optional(), choice: label.optional(), outcome: label.optional() }),
  ),
});

/** Reads a saved game. `source` names it in errors. */
export function parseTrace(text: string, source: string): Trace {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new InputError(`${source} is not JSON: ${(error as Error).message.replace(/\s+/g, ' ')}`);
  }
  const parsed = traceSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new InputError(
    `${source} is not a saved game: ${path.length > 0 ? `${z.core.toDotPath(path)}: ` : ''}${message}.`,
  );
}

/** JSON with one move a line. */
export function printTrace({ moves, ...settings }: Trace): string {
  const head = JSON.stringify(settings, undefined, 2).slice(0, -2);
  return `${head},\n  "moves": [${moves.map((move) => `\n    ${JSON.stringify(move)}`).join(',')}\n  ]\n}\n`;
}
