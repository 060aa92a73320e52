import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../../engine/spec/errors.ts';

const OWN_FOLDERS = ['../../engine/', '../cli/', '../commands/', '../jobs/', '../main.ts'].map((path) =>
  fileURLToPath(new URL(path, import.meta.url)),
);

/** A refusal may quote what was typed, and that may be the URL of a queue. */
export function withoutLogins(text: string): string {
  return text.replace(/(rediss?:\/\/).*@/gi, '$1');
}

/** One line for any error. A fault in a spec is placed at the spec's own file and line. */
export function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return `error: ${String(error)}`;
  const message = withoutLogins(error.message).replace(/\s*\n\s*/g, ' ');
  if (error instanceof InputError) return `error: ${message}`;
  const place = placeInSpec(error.stack ?? '');
  return `error: ${message}${place ? ` (at ${place})` : ''}`;
}

function placeInSpec(stack: string): string | undefined {
  for (const [, location, line] of stack.matchAll(/^\s+at (?:[^(\n]*\()?([^\n]+?):(\d+):\d+\)?$/gm)) {
    const path = location.startsWith('file:') ? fileURLToPath(location) : location;
    const isSpec =
      /\.[cm]?[jt]s$/.test(path) &&
      !/node_modules|^eval at /.test(path) &&
      !OWN_FOLDERS.some((own) => path.startsWith(own));
    if (isSpec) return `${relative('', path)}:${line}`;
  }
  return undefined;
}
