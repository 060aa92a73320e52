import pc from 'picocolors';
import type { ClaimResult, Run, Verdict } from '../check/check.ts';
import type { Outcome } from '../check/outcome.ts';
import type { Skipped } from '../check/plan.ts';
import { resolveRulings, type Settings } from '../model/settings.ts';
import { replay } from '../replay/replay.ts';
import type { Game } from '../spec/game.ts';
import { formatStory } from './story.ts';
import { counted, indent } from './words.ts';

const COLOURS: Record<Verdict, (text: string) => string> = {
  proved: pc.green,
  holds: pc.green,
  sampled: pc.green,
  witnessed: pc.green,
  unreached: pc.yellow,
  unproved: pc.yellow,
  unfinished: pc.yellow,
  violated: pc.red,
};

export const STOPS: Record<NonNullable<Run['stopped']>, string> = {
  'state-limit': 'it reached the state limit',
  'depth-limit': 'it reached the depth limit',
  'low-memory': 'memory ran low',
  interrupted: 'it was interrupted',
  fault: 'a move could not be completed',
};

export function formatVerdict(verdict: Verdict): string {
  return COLOURS[verdict](verdict.padEnd(10));
}

/** A line for the readings that are not the defaults, if there are any. */
export function formatChangedRulings(game: Game, rulings: Settings['rulings']): string[] {
  const defaults = resolveRulings(game, {});
  const changed = Object.entries(rulings).filter(([id, reading]) => reading !== defaults[id]);
  return changed.length > 0 ? [`Under ${changed.map((pair) => pair.join('=')).join(', ')}`] : [];
}

type Extent = Pick<Run, 'method' | 'complete' | 'states' | 'transitions' | 'games' | 'seed' | 'seconds'>;

export function formatExtent({ method, complete, states, transitions, games = 0, seed, seconds }: Extent): string {
  const time = `${seconds.toFixed(1)} s`;
  if (method === 'sample')
    return `sampled ${counted(games, 'game')} (${counted(transitions, 'move')}, seed ${seed}) in ${time}`;
  const engine = method === 'graph' ? ' with @xstate/graph' : '';
  return `searched ${complete ? 'all ' : ''}${counted(states, 'state')} (${counted(transitions, 'move')})${engine} in ${time}`;
}

/** One scope's verdicts, and what it did not cover. */
export function formatRun(game: Game, run: Run): string[] {
  const { claims, coverage, stopped, depth } = run;
  const idWidth = Math.max(0, ...claims.map(({ id }) => id.length));
  const covered = depth === undefined || depth < 0 ? '' : ` Every game of up to ${counted(depth, 'move')} was covered.`;
  const { transitionsNeverTaken: untaken, rulingsNeverConsulted: unasked } = coverage;
  return [
    `${pc.bold(`${game.title}, ${run.scope}`)}: ${formatExtent(run)}`,
    ...indent([
      ...formatChangedRulings(game, run.settings.rulings),
      ...(stopped ? [pc.yellow(`Unfinished: ${STOPS[stopped]}.${covered}`)] : []),
      ...claims.map(
        ({ verdict, id, sentence }) => `${formatVerdict(verdict)} ${id.padEnd(idWidth)}  ${pc.dim(sentence)}`,
      ),
      ...(untaken.length > 0
        ? [pc.yellow(`Not covered here: ${counted(untaken.length, 'transition')} never taken`), ...indent(untaken)]
        : []),
      ...(unasked.length > 0 ? [`Rulings never consulted here: ${unasked.join(', ')}`] : []),
    ]),
  ];
}

/** A card's trial: one line if all is well, since it is not meant to cover the whole game. */
export function formatTrial(game: Game, run: Run): string[] {
  const claims = run.claims.filter(({ verdict }) => verdict === 'violated');
  const [head, ...rest] = formatRun(game, {
    ...run,
    claims,
    coverage: { transitionsNeverTaken: [], rulingsNeverConsulted: [] },
  });
  return claims.length > 0 || run.stopped ? [head, ...rest] : [`${head}, with no violation`];
}

export function formatSkipped({ game, scope, reason }: Skipped): string {
  return pc.yellow(`Skipped ${game}, ${scope}: ${reason}`);
}

/** A violation told as a game, with the command that repeats it. */
export function formatViolation(
  game: Game,
  run: Run,
  { id, sentence, detail, trace }: ClaimResult,
  command: string,
): string[] {
  if (!trace) return [];
  const kind = run.method === 'sample' ? 'A sampled game, shrunk to' : 'A shortest game, of';
  return [
    `${pc.red(pc.bold('VIOLATED'))} ${id}: ${sentence}`,
    ...indent([
      `${kind} ${counted(trace.moves.length, 'move')} (${game.id}, ${run.scope}):`,
      ...formatStory(replay(game, trace, { asksIfDoomed: false })),
      ...(detail ? [pc.bold(detail)] : []),
      `Repeat: ${command}`,
    ]),
  ];
}

/** The transitions of a game that none of its runs took. */
function neverTaken(runs: readonly Run[], game: string): readonly string[] {
  const lists = runs.filter((run) => run.game === game).map(({ coverage }) => coverage.transitionsNeverTaken);
  return lists[0].filter((transition) => lists.every((list) => list.includes(transition)));
}

export function formatOutcome(runs: readonly Run[], { status, neverReached }: Outcome): string[] {
  const violated = new Set(
    runs.flatMap(({ game, claims }) =>
      claims.filter(({ verdict }) => verdict === 'violated').map(({ id }) => `${game} ${id}`),
    ),
  );
  if (status === 3) return [pc.yellow('Unfinished: no violation was found, but not everything was checked.')];
  if (status === 1) {
    return [
      ...(violated.size > 0 ? [pc.red(`Violated: ${[...violated].join(', ')}`)] : []),
      ...(neverReached.length > 0 ? [pc.red(`Reached in no scope: ${neverReached.join(', ')}`)] : []),
    ];
  }
  const untaken = [...new Set(runs.map(({ game }) => game))].flatMap((game) => neverTaken(runs, game));
  const scopes = `No violation in ${counted(runs.length, 'scope')}`;
  return [
    untaken.length > 0
      ? pc.yellow(
          `${scopes}, but only part of the rules was covered: ${counted(untaken.length, 'transition')} never taken.`,
        )
      : pc.green(`${scopes}.`),
  ];
}
