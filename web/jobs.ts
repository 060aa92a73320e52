import { checkScope, type Run } from '../engine/check/check.ts';
import { type Comparison, compareScopes } from '../engine/compare/compare.ts';
import { disputesOver, planDispute } from '../engine/compare/dispute.ts';
import type { Both } from '../engine/compare/sides.ts';
import { findGame } from '../engine/model/find-game.ts';
import type { SettingsRequest } from '../engine/model/settings.ts';
import type { Control } from '../engine/search/control.ts';
import type { Game } from '../engine/spec/game.ts';

/** A page cannot ask how much memory is free, so a search stops here, unfinished. */
const MAX_STATES = 4_000_000;

export interface Question {
  readonly game: string;
  readonly request: SettingsRequest;
}

/** How the reading in force compared with one other, scope by scope. */
export interface Contrast {
  readonly names: Both<string>;
  readonly runs: readonly Comparison[];
}

const JOBS = {
  check: (game: Game, { request }: Question, control: Control): Promise<Run> => checkScope(game, request, control),

  /** Tries each other reading, up to the first that plays differently. */
  async compare(game: Game, { request, ruling }: Question & { ruling: string }, control: Control): Promise<Contrast[]> {
    const contrasts: Contrast[] = [];
    for (const dispute of disputesOver(game, request, ruling, [])) {
      const runs = await compareScopes(planDispute(game, dispute).scopes, control);
      contrasts.push({ names: dispute.names, runs });
      if (runs.some(({ differs }) => differs)) break;
    }
    return contrasts;
  },
};

type Jobs = typeof JOBS;
export type JobName = keyof Jobs;
export type QuestionOf<Name extends JobName> = Parameters<Jobs[Name]>[1];
export type AnswerOf<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;
export type Report<Answer> = { progress: string } | { answer: Answer } | { error: string };

let programUrl = '';

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A page opened from a file may start a worker only from a blob. */
export function workFrom(program: () => void): void {
  programUrl = URL.createObjectURL(new Blob([`(${program})()`], { type: 'text/javascript' }));
}

export function serveJobs(games: readonly Game[]): void {
  self.onmessage = async ({ data: { name, question } }: MessageEvent): Promise<void> => {
    const control = { maxStates: MAX_STATES, progress: (progress: string) => self.postMessage({ progress }) };
    try {
      self.postMessage({ answer: await JOBS[name as JobName](findGame(games, question.game), question, control) });
    } catch (error) {
      self.postMessage({ error: messageOf(error) });
    }
  };
}

/** Starts a job in a worker of its own, and gives the function that stops it. */
export function startJob<Name extends JobName>(
  name: Name,
  question: QuestionOf<Name>,
  tell: (report: Report<AnswerOf<Name>>) => void,
): () => void {
  const worker = new Worker(programUrl);
  worker.onmessage = ({ data }) => {
    if (!('progress' in data)) worker.terminate();
    tell(data);
  };
  worker.onerror = ({ message }) => tell({ error: message ?? 'The search could not start.' });
  worker.postMessage({ name, question });
  return () => worker.terminate();
}
