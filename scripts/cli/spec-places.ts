import { readFileSync } from 'node:fs';
import { Session } from 'node:inspector';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';

const OWN_FOLDERS = ['../../engine/', '../'].map((path) => fileURLToPath(new URL(path, import.meta.url)));
/** A trail that fits more files than this points at none of them. */
const MAX_PLACES = 3;
/** A frame of a stack, or the line that heads an error in an import. */
const STACK_PLACE = /^\s+at (?:[^(\n]*\()?([^\n]+?):(\d+):\d+\)?$|^(\S[^\n]*):(\d+)$/gm;

const pathOf = (location: string): string => (location.startsWith('file:') ? fileURLToPath(location) : location);
const placeOf = (path: string, line: string | number): string => `${relative('', path)}:${line}`;

function isSpec(path: string): boolean {
  return (
    /\.[cm]?[jt]s$/.test(path) &&
    !/node_modules|^eval at /.test(path) &&
    !OWN_FOLDERS.some((own) => path.startsWith(own))
  );
}

/** The innermost line of a spec in a stack. */
export function placeInStack(stack: string): string | undefined {
  for (const match of stack.matchAll(STACK_PLACE)) {
    const path = pathOf(match[1] ?? match[3]);
    if (isSpec(path)) return placeOf(path, match[2] ?? match[4]);
  }
  return undefined;
}

/** Where a `SpecError`'s trail ends, in each loaded file of a spec that has all of it. */
export function placesOfTrail(trail: readonly string[]): string[] {
  const places = loadedSpecs().flatMap((path) => {
    const line = endOfTrail(readFileSync(path, 'utf8').split('\n'), trail);
    return line === undefined ? [] : placeOf(path, line);
  });
  return places.length > MAX_PLACES ? [] : places;
}

function loadedSpecs(): string[] {
  // A session within the process opens no port, and hears of every script before `post` returns.
  const session = new Session();
  const urls = new Set<string>();
  session.connect();
  session.on('Debugger.scriptParsed', ({ params }) => urls.add(params.url));
  session.post('Debugger.enable');
  session.disconnect();
  return [...urls]
    .filter((url) => url.startsWith('file:'))
    .map(pathOf)
    .filter(isSpec)
    .sort();
}

/** Follows each word from the one before: to where it is a key or is called, or else to where it is quoted. */
function endOfTrail(lines: readonly string[], trail: readonly string[]): number | undefined {
  let reached = 0;
  for (const word of trail) {
    const literal = word.replace(/\W/g, '\\$&');
    const forms = [`(?<![\\w-])${literal}['"]?[:(]`, `['"]${literal}['"]`].map((form) => new RegExp(form));
    const found = forms.map((form) => lines.findIndex((line, index) => index >= reached && form.test(line)));
    const next = found.find((index) => index >= 0);
    if (next === undefined) return undefined;
    reached = next;
  }
  return reached + 1;
}
