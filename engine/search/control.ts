/** Why work stopped before its end. */
export type Stop = 'state-limit' | 'depth-limit' | 'low-memory' | 'interrupted';

/** How a caller bounds, watches and interrupts long work. */
export interface Control {
  readonly maxStates?: number;
  readonly depth?: number;
  readonly signal?: AbortSignal;
  /** The bytes that are still free. Without it, only a failed allocation stops the work. */
  freeMemory?(): number;
  /** Given a line that says how far the work has come. */
  progress?(text: string): void;
}

const BUSY_MILLISECONDS = 100;
let lastPause = performance.now();

/** Lets signals and messages in, if it is a while since they last could. */
export async function breathe(control: Control, describe: () => string): Promise<void> {
  if (performance.now() - lastPause < BUSY_MILLISECONDS) return;
  control.progress?.(describe());
  await new Promise((resume) => setTimeout(resume));
  lastPause = performance.now();
}
