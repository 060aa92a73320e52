import pc from 'picocolors';
import type { ClaimResult, Run, Verdict } from '../check/check.ts';
import type { Coverage } from '../check/coverage.ts';
import { type Outcome, overallClaims, overallCoverage } from '../check/outcome.ts';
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
  'missing-part': 'some of its games were not played',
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

function formatStop({ stopped, depth }: Run): string[] {
  const covered = depth === undefined || depth < 0 ? '' : ` Every game of up to ${counted(depth, 'move')} was covered.`;
  return stopped ? [pc.yellow(`Unfinished: ${STOPS[stopped]}.${covered}`)] : [];
}

function formatClaims(claims: readonly ClaimResult[]): string[] {
  const idWidth = Math.max(0, ...claims.map(({ id }) => id.length));
  return claims.map(
    ({ verdict, id, sentence }) => `${formatVerdict(verdict)} ${id.padEnd(idWidth)}  ${pc.dim(sentence)}`,
  );
}

function formatCoverage({ transitionsNeverTaken: untaken, rulingsNeverConsulted: unasked }: Coverage): string[] {
  return [
    ...(untaken.length > 0
      ? [pc.yellow(`Not covered here: ${counted(untaken.length, 'transition')} never taken`), ...indent(untaken)]
      : []),
    ...(unasked.length > 0 ? [`Rulings never consulted here: ${unasked.join(', ')}`] : []),
  ];
}

/** One scope's verdicts, and what it did not cover. */
export function formatRun(game: Game, run: Run): string[] {
  return [
    `${pc.bold(`${game.title}, ${run.scope}`)}: ${formatExtent(run)}`,
    ...indent([
      ...formatChangedRulings(game, run.settings.rulings),
      ...(run.symmetries
        ? [`Mirror images (${run.symmetries.join(', ')}) were all checked, and count as one state.`]
        : []),
      ...formatStop(run),
      ...formatClaims(run.claims),
      ...formatCoverage(run.coverage),
    ]),
  ];
}

/** One scope of several, in a line unless something went wrong. `formatSummary` follows the last. */
export function formatBriefly(game: Game, run: Run): string[] {
  const troubled = run.claims.filter(
    ({ verdict }) => verdict === 'violated' || (verdict === 'unfinished' && !run.stopped),
  );
  return [
    `${pc.bold(`${game.title}, ${run.scope}`)}: ${formatExtent(run)}`,
    ...indent([...formatStop(run), ...troubled.map(({ verdict, id }) => `${formatVerdict(verdict)} ${id}`)]),
  ];
}

/** What the runs of one game come to together, and what none of them covered. */
export function formatSummary(game: Game, runs: readonly Run[]): string[] {
  const searches = runs.filter(({ method }) => method !== 'sample').length;
  const scopes = `${counted(searches, 'searched scope')} and ${runs.length - searches} sampled`;
  return [
    `${pc.bold(game.title)}, over ${scopes}:`,
    ...indent([
      ...formatChangedRulings(game, runs[0].settings.rulings),
      ...formatClaims(overallClaims(runs)),
      ...formatCoverage(overallCoverage(runs)),
    ]),
  ];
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
  const untaken = [...new Set(runs.map(({ game }) => game))].flatMap(
    (id) => overallCoverage(runs.filter(({ game }) => game === id)).transitionsNeverTaken,
  );
  const scopes = `No violation in ${counted(runs.length, 'scope')}`;
  return [
    untaken.length > 0
      ? pc.yellow(
          `${scopes}, but only part of the rules was covered: ${counted(untaken.length, 'transition')} never taken.`,
        )
      : pc.green(`${scopes}.`),
  ];
}
