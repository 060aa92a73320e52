import pc from 'picocolors';
import { indent } from '../../report/words.ts';
import type { Note } from '../notes.ts';

const COLOURS = { passed: pc.green, notice: String, failed: pc.red, unfinished: pc.yellow };

export function formatNotes(heading: string, notes: readonly Note[]): string[] {
  const lines = notes.flatMap(({ status, message, details = [], file, line }) => [
    COLOURS[status](message) + (file === undefined ? '' : pc.dim(`  ${file}:${line}`)),
    ...indent(details),
  ]);
  return [pc.bold(heading), ...indent(lines), ''];
}
