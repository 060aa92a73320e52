import type { Trace } from '../replay/trace.ts';

/** A function of a spec, by which a note is placed at a file and line. */
export type Rule = (...args: never[]) => unknown;

/** One thing that the gate looked at. Each is a test in JUnit XML. */
export interface Note {
  readonly game: string;
  /** No two notes of one game have the same. */
  readonly name: string;
  /** A `notice` is worth a reviewer's look, and fails nothing. */
  readonly status: 'passed' | 'notice' | 'failed' | 'unfinished';
  readonly message: string;
  readonly details?: readonly string[];
  readonly rule?: Rule;
  readonly file?: string;
  readonly line?: number;
  /** Saved games, by what follows the note's name in their file names. */
  readonly traces?: Readonly<Record<string, Trace>>;
}

export function statusOf(notes: readonly Note[]): 0 | 1 | 3 {
  if (notes.some(({ status }) => status === 'failed')) return 1;
  return notes.some(({ status }) => status === 'unfinished') ? 3 : 0;
}
