import { shellWord } from '../../engine/report/words.ts';
import type { Control } from '../../engine/search/control.ts';

const CLEAR_LINE = '\r\u001b[K';
/** npm passes on a Ctrl-C that the terminal has already sent, so a second one this soon is the same one. */
const SAME_INTERRUPT_MILLISECONDS = 1000;

let interruption: AbortController | undefined;

/** Ctrl-C asks work to stop and report. A second one ends the process. */
export function interruptSignal(): AbortSignal {
  if (!interruption) {
    const controller = new AbortController();
    interruption = controller;
    process.on('SIGINT', () => {
      if (!controller.signal.aborted) controller.abort(performance.now());
      else if (performance.now() - controller.signal.reason > SAME_INTERRUPT_MILLISECONDS) process.exit(3);
    });
  }
  return interruption.signal;
}

/** Shows how far work has come, on one line of a terminal. */
export function progressLine(label: string): Control['progress'] {
  const { stderr } = process;
  if (!stderr.isTTY) return undefined;
  return (text) => stderr.write(CLEAR_LINE + `${label}: ${text}`.slice(0, (stderr.columns || 80) - 1));
}

/** Control of long work from a terminal: progress under a label, Ctrl-C, and the machine's free memory. */
export function terminalControl(label: string): Control {
  return { signal: interruptSignal(), freeMemory: () => process.availableMemory(), progress: progressLine(label) };
}

export function print(lines: readonly string[]): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  console.log(lines.join('\n'));
}

/** A line on standard error, in place of any progress. */
export function note(line: string): void {
  console.error(process.stderr.isTTY ? CLEAR_LINE + line : line);
}

export function printJson(document: unknown): void {
  print([JSON.stringify(document, undefined, 2)]);
}

/** A command line that the user can paste, in the form in which they started this one. */
export function commandLine(words: readonly string[]): string {
  const program = process.env.npm_lifecycle_event === 'start' ? 'npm start --' : 'rules-lawyer';
  return [program, ...words.map(shellWord)].join(' ');
}
