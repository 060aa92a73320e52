import { render } from 'preact';
import type { Game } from '../engine/spec/game.ts';
import { App } from './app.tsx';
import { Desk } from './desk.ts';
import { messageOf, serveJobs, workFrom } from './jobs.ts';

/** Runs the page, or in a web worker its searches. `program` is the whole script, from which a worker is started. */
export function start(games: readonly Game[], program: () => void): void {
  if (typeof document === 'undefined') {
    serveJobs(games);
    return;
  }
  workFrom(program);
  try {
    render(<App desk={new Desk(games)} />, document.body);
  } catch (error) {
    render(<p role="alert">The game cannot be set up. {messageOf(error)}</p>, document.body);
  }
}
