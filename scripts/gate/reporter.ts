import { randomUUID } from 'node:crypto';
import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { printTrace } from '../../engine/files/trace-file.ts';
import type { Note } from '../../engine/gate/notes.ts';
import { printAnnotations, printSummary } from '../../engine/gate/output/github.ts';
import { printJunit } from '../../engine/gate/output/junit.ts';
import { formatNotes } from '../../engine/gate/output/terminal.ts';
import { attempt, writeText } from '../cli/disk.ts';
import { withLocator } from '../cli/locate.ts';
import { print } from '../cli/terminal.ts';
import type { GateFlags } from './flags.ts';

/** Gathers notes, and at the end hands them to CI: as files where the flags ask, and to GitHub when run there. */
export class Reporter {
  readonly notes: Note[] = [];
  private readonly pause = process.env.GITHUB_ACTIONS === 'true' ? randomUUID() : undefined;

  constructor(
    private readonly title: string,
    private readonly flags: GateFlags,
  ) {
    for (const folder of [flags.traces, flags.junit && dirname(flags.junit)])
      if (folder) attempt(`make the folder ${folder}`, () => mkdirSync(folder, { recursive: true }));
    // Whatever a spec has us print from here on is text, even if it looks like a workflow command.
    if (this.pause) this.tellRunner([`::stop-commands::${this.pause}`]);
  }

  /** Takes some notes in, and under a heading also shows them. */
  add(notes: readonly Note[], heading?: string): void {
    const placed = notes.some(({ rule }) => rule) ? withPlaces(notes) : notes;
    if (heading !== undefined && !this.flags.json) print(formatNotes(heading, placed));
    this.notes.push(...placed.map((note) => ({ ...note, details: note.details?.map(stripVTControlCharacters) })));
  }

  finish(): void {
    const { title, flags } = this;
    const { GITHUB_WORKSPACE: workspace = '', GITHUB_STEP_SUMMARY: summary } = process.env;
    const notes = this.notes.map((note) => ({
      ...note,
      file: note.file && relative(workspace, note.file).replaceAll('\\', '/'),
    }));
    if (flags.junit) writeText(flags.junit, printJunit(title, notes));
    if (flags.traces) saveTraces(flags.traces, notes);
    if (summary) attempt(`write ${summary}`, () => appendFileSync(summary, printSummary(title, notes)));
    if (this.pause) this.tellRunner([`::${this.pause}::`, ...printAnnotations(notes)]);
  }

  private tellRunner(commands: readonly string[]): void {
    (this.flags.json ? console.error : console.log)(commands.join('\n'));
  }
}

function withPlaces(notes: readonly Note[]): Note[] {
  return withLocator((locate) =>
    notes.map((note) => {
      const source = note.rule && locate(note.rule);
      return { ...note, file: source?.file, line: source?.line };
    }),
  );
}

function saveTraces(folder: string, notes: readonly Note[]): void {
  const taken = new Set<string>();
  for (const { game, name, traces = {} } of notes) {
    for (const [side, trace] of Object.entries(traces)) {
      let stem = `${game} ${name} ${side}`
        .trim()
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]+/gu, '-');
      while (taken.has(stem)) stem += '_';
      taken.add(stem);
      writeText(join(folder, `${stem}.json`), printTrace(trace));
    }
  }
}
