import {
  Composer,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type ParsedNode,
  Parser,
  stringify,
} from 'yaml';
import { z } from 'zod';
import { InputError } from '../spec/errors.ts';
import { faultAt, looseKey, quoted, tidyText } from './text.ts';

const MAX_NESTING = 32;
/** Keys, values, spaces and marks. The longest saved game has about half as many. */
const MAX_PARTS = 1_000_000;

type Path = readonly PropertyKey[];

/** A YAML or JSON file that fits its schema. */
export interface Document<Data> {
  readonly data: Data;
  /** Runs a check of the value at `path`, and puts the file and line before any `InputError` from it. */
  at<Result>(path: Path, check: () => Result): Result;
}

/** An object with only these keys, in any letter case and with or without hyphens. */
export function keyed<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const keys = Object.keys(shape);
  const spellings = new Map(keys.map((key) => [looseKey(key), key]));
  const respell = (value: unknown, context: z.RefinementCtx): unknown => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    const respelt: Record<string, unknown> = {};
    const entries = Object.entries(value);
    // A file of another format is told so, whatever keys it has.
    const format = shape.format && z.safeParse(shape.format, entries.find(([key]) => looseKey(key) === 'format')?.[1]);
    if (format?.error) return value;
    for (const [typed, entry] of entries) {
      const key = spellings.get(looseKey(typed));
      if (key !== undefined && !(key in respelt)) respelt[key] = entry;
      else {
        const message = key ? `${key} is given twice` : `unknown key. Choose from: ${keys.join(', ')}`;
        context.addIssue({ code: 'custom', path: [typed], message });
      }
    }
    return respelt;
  };
  return z.preprocess(respell, z.object(shape, 'it must hold "key: value" pairs'));
}

/** A whole number from 0, which may have been saved in quotes. */
export const wholeNumber: z.ZodType<number> = z.preprocess(
  (value) => (typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value),
  z.int().nonnegative(),
);

/** The `format` key of a file, where this version reads only the one given. */
export function formatKey<const Version extends number>(version: Version): z.ZodType<Version> {
  const message = `this version of rules-lawyer reads only format ${version}`;
  return z.preprocess(
    (value) => (value === String(version) ? version : value),
    z.literal(version, { error: ({ input }) => (input === undefined ? undefined : message) }),
  );
}

/** Reads YAML or JSON. Any fault is an `InputError` that names `source` and the line. */
export function readDocument<Data>(text: string, source: string, schema: z.ZodType<Data>): Document<Data> {
  const lines = new LineCounter();
  const fault = (offset: number | undefined, problem: string): InputError =>
    faultAt(source, offset === undefined ? undefined : lines.linePos(offset).line, problem);
  const root = parseTree(withYamlComments(tidyText(text, source)), lines, fault);
  const parsed = schema.safeParse(plainValue(root, fault), {
    error: ({ input }) => (input === undefined ? 'it is missing' : undefined),
  });
  if (!parsed.success) {
    const { path, message } = parsed.error.issues[0];
    const place = path.length > 0 ? `${z.core.toDotPath(path).slice(0, 100)}: ` : '';
    throw fault(offsetOf(root, path), `${place}${message}.`);
  }
  return {
    data: parsed.data,
    at(path, check) {
      try {
        return check();
      } catch (error) {
        throw error instanceof InputError ? fault(offsetOf(root, path), error.message) : error;
      }
    },
  };
}

/** JSON for a file whose name ends in `.json`, and otherwise YAML. */
export function printDocument(data: unknown, file = ''): string {
  if (/\.json$/i.test(file)) return `${JSON.stringify(data, undefined, 2)}\n`;
  return stringify(data, { aliasDuplicateObjects: false, lineWidth: 0 });
}

type Fault = (offset: number | undefined, problem: string) => InputError;

/** Editors let JSON have lines of `//` comment, which YAML spells with `#`. */
function withYamlComments(text: string): string {
  const respelt = text.replace(/^[ \t]*\/\//gm, '# ');
  return /^[ \t]*[^\s#]/m.exec(respelt)?.[0].endsWith('{') ? respelt : text;
}

function parseTree(text: string, lines: LineCounter, fault: Fault): ParsedNode | null {
  const lexemes: string[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    if (lexemes.push(lexeme) > MAX_PARTS)
      throw fault(undefined, `it has more than ${MAX_PARTS.toLocaleString('en')} parts.`);
  }
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  // Fed by hand, so that deep nesting is refused before anything recurses into it.
  function* tokens(): ReturnType<Parser['parse']> {
    for (const lexeme of lexemes) {
      for (const token of parser.next(lexeme)) {
        if (token.type === 'error') throw fault(token.offset, `this is not YAML or JSON. ${token.message}.`);
        yield token;
      }
      // The stack also holds the document and a scalar.
      if (parser.stack.length > MAX_NESTING + 2) throw fault(parser.offset, `it nests more than ${MAX_NESTING} deep.`);
    }
    yield* parser.end();
  }
  // The library's own test for repeated keys takes quadratic time.
  const [document, second] = new Composer({ uniqueKeys: false }).compose(tokens(), true, text.length);
  const [problem] = [...document.errors, ...document.warnings];
  if (problem) throw fault(problem.pos[0], `this is not YAML or JSON. ${problem.message.split('\n')[0]}.`);
  if (second) throw fault(second.range[0], 'a second document begins here, and a file holds only one.');
  return document.contents;
}

function keyText(key: ParsedNode | null): string | undefined {
  return isScalar(key) ? String(key.value).trim() : undefined;
}

function plainValue(node: ParsedNode | null, fault: Fault): unknown {
  if (isAlias(node))
    throw fault(node.range[0], 'a YAML alias (*) is not read. Write the value out, or put it in quotes.');
  if (isSeq(node)) return node.items.map((item) => plainValue(item, fault));
  if (!isMap(node)) return node?.value ?? null;
  const entries = new Map<string, unknown>();
  for (const { key, value } of node.items) {
    const name = keyText(key);
    const offset = (key ?? node).range[0];
    if (name === undefined || name === '__proto__') throw fault(offset, 'a key must be a name.');
    if (entries.has(name)) throw fault(offset, `${quoted(name)} is given twice.`);
    entries.set(name, plainValue(value, fault));
  }
  return Object.fromEntries(entries);
}

/** Where the last step of a path that the file has begins. */
function offsetOf(root: ParsedNode | null, path: Path): number | undefined {
  let node = root;
  let offset: number | undefined;
  for (const step of path) {
    if (isSeq(node)) {
      node = node.items[Number(step)];
      offset = node?.range[0] ?? offset;
    } else if (isMap(node)) {
      const pair =
        node.items.find(({ key }) => keyText(key) === step) ??
        node.items.find(({ key }) => looseKey(keyText(key) ?? '') === looseKey(String(step)));
      if (!pair) break;
      node = pair.value;
      offset = pair.key.range[0];
    }
  }
  return offset;
}
