import { readFileSync } from 'node:fs';
import { type Debugger, type Runtime, Session } from 'node:inspector';
import { findSourceMap } from 'node:module';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Locate, Source } from '../../engine/rulings/catalogue.ts';

const HANDOVER = 'rulesLawyerReading';

/** Runs some work that may ask where functions are written. V8 knows, however a spec is laid out in files. */
export function withLocator<Result>(work: (locate: Locate) => Result): Result {
  // A session within the process opens no port, and answers each message before `post` returns.
  const session = new Session();
  const urls = new Map<string, string>();
  session.connect();
  session.on('Debugger.scriptParsed', ({ params }) => urls.set(params.scriptId, params.url));
  session.post('Debugger.enable');
  try {
    return work((reading) => {
      const place = placeOf(session, reading);
      return place && sourceAt(urls.get(place.scriptId) ?? '', place);
    });
  } finally {
    session.disconnect();
  }
}

function placeOf(session: Session, reading: unknown): Debugger.Location | undefined {
  let found: Runtime.InternalPropertyDescriptor | undefined;
  Reflect.set(globalThis, HANDOVER, reading);
  session.post('Runtime.evaluate', { expression: HANDOVER }, (_, { result }) => {
    session.post('Runtime.getProperties', { objectId: result.objectId as string }, (_, { internalProperties }) => {
      found = internalProperties?.find(({ name }) => name === '[[FunctionLocation]]');
    });
  });
  Reflect.deleteProperty(globalThis, HANDOVER);
  return found?.value?.value;
}

function sourceAt(url: string, { lineNumber, columnNumber = 0 }: Debugger.Location): Source | undefined {
  if (!url.startsWith('file:')) return undefined;
  const path = fileURLToPath(url);
  const mapped = findSourceMap(url)?.findEntry(lineNumber, columnNumber);
  const first = mapped && 'originalLine' in mapped ? mapped.originalLine : lineNumber;
  const lines = readFileSync(path, 'utf8').split(/\r?\n/).slice(first);
  return { file: relative('', path).replaceAll('\\', '/'), line: first + 1, code: statementOf(lines) };
}

/** The first line, with any that run on from it, less their shared indent and the closing comma. */
function statementOf([first, ...rest]: readonly string[]): string {
  const margin = first.search(/\S/);
  const end = rest.findIndex((line) => line.search(/\S/) <= margin);
  const closes = /[({[]$/.test(first.trimEnd());
  const lines = [first, ...rest.slice(0, end + Number(closes))];
  return lines
    .map((line) => line.slice(margin).trimEnd())
    .join('\n')
    .replace(/,$/, '');
}
