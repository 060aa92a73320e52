import pc from 'picocolors';
import type { Comparison } from '../compare/compare.ts';
import type { Difference } from '../compare/differences.ts';
import type { Odds } from '../compare/odds.ts';
import { type Both, mapBoth } from '../compare/sides.ts';
import type { Result } from '../model/playhouse.ts';
import { wordFor } from '../replay/narrator.ts';
import { replay } from '../replay/replay.ts';
import type { Game } from '../spec/game.ts';
import type { Label } from '../table/labels.ts';
import { formatColumns } from './columns.ts';
import { STOPS } from './run.ts';
import { formatCards, formatTelling } from './story.ts';
import { counted, indent } from './words.ts';

const MAX_ROWS = 12;
/** Of a longer game, the earlier moves are told in one line each. */
const DETAILED_MOVES = 20;
const SEEN_BY = { all: 'everyone', owner: 'its owner', nobody: 'nobody' };

export function formatWinners({ ending, winners }: Result, seats: readonly string[]): string {
  const names = winners.map((seat) => seats[seat]).join(' and ');
  return `${names || 'nobody'} ${winners.length > 1 ? 'win' : 'wins'} (${ending})`;
}

function formatLook(label: Label): string {
  if (Array.isArray(label)) return formatCards(label) || 'empty';
  return label === '?' ? 'hidden' : wordFor(label);
}

function formatOdds({ weight, total }: Odds): string {
  const divisor = (left: number, right: number): number => (right === 0 ? left : divisor(right, left % right));
  if (weight === 0 || weight === total) return weight === 0 ? 'impossible' : 'certain';
  return `${weight / divisor(weight, total)} in ${total / divisor(weight, total)}`;
}

/** What differs, then what each side has for it. */
export function rowOf(difference: Difference, seats: Both<readonly string[]>): string[] {
  switch (difference.aspect) {
    case 'fault':
      return ['Play', ...difference.values.map((fault) => (fault ? `breaks down: ${fault}` : 'goes on'))];
    case 'seats':
      return ['The seats', ...difference.values.map((names) => names.join(', '))];
    case 'result':
      return ['The game', ...difference.values.map((end, side) => (end ? formatWinners(end, seats[side]) : 'goes on'))];
    case 'table':
      return [difference.zone, ...difference.values.map(formatLook)];
    case 'sight':
      return [`Who sees ${difference.zone}`, ...difference.values.map((seenBy) => SEEN_BY[seenBy])];
    case 'move':
      return [`Next: ${difference.text}`, ...difference.values.map((isLegal) => (isLegal ? 'allowed' : 'not allowed'))];
    case 'chance':
      return [`Next: ${difference.text}`, ...difference.values.map(formatOdds)];
  }
}

/** The game in which two sides part, and their two outcomes side by side. `games` are the sides' own. */
export function formatParting(games: Both<Game>, names: Both<string>, comparison: Comparison): string[] {
  const { traces, differences = [], method, scope } = comparison;
  if (!traces) return [];
  const stories = mapBoth(traces, (trace, side) =>
    replay(games[side], trace, {
      asksIfDoomed: false,
      namesRulings: side === 0 && trace.moves.length <= DETAILED_MOVES,
    }),
  );
  const { steps } = stories[0];
  const rows = differences.map((difference) => rowOf(difference, [stories[0].seats, stories[1].seats]));
  // What the last move does may be the very thing that differs, so that is left to the columns.
  const isDetailed = (index: number): boolean => index >= steps.length - DETAILED_MOVES && index < steps.length - 1;
  const [head, ...body] = formatColumns([['', ...names], ...rows.slice(0, MAX_ROWS)]);
  const kind = method === 'sample' ? 'A sampled game, shrunk to' : 'A shortest game, of';
  return [
    steps.length > 0 ? `${kind} ${counted(steps.length, 'move')} (${scope}):` : `Before any move (${scope}):`,
    ...steps.flatMap((step, index) => formatTelling(isDetailed(index) ? step : { ...step, changes: [] }, index + 1)),
    '',
    ...indent([pc.bold(head), ...body]),
    ...(rows.length > MAX_ROWS ? indent([`and ${rows.length - MAX_ROWS} more, which --json lists`]) : []),
  ];
}

/** One line on how much of a scope was compared, where it showed no difference. */
export function formatLikeness(run: Comparison): string {
  const { scope, method, stopped, states = 0, depth = -1, games = 0, moves = 0, seed } = run;
  const extent =
    method === 'sample'
      ? `${counted(games, 'random game')} (${counted(moves, 'move')}, seed ${seed})`
      : `${stopped ? '' : 'all '}${counted(states, 'state')}`;
  if (!stopped) return `${scope}: no difference in ${extent}`;
  const covered = depth < 0 || stopped === 'fault' ? '' : ` Every game of up to ${counted(depth, 'move')} goes alike.`;
  return pc.yellow(`${scope}: no difference in ${extent}, but unfinished: ${STOPS[stopped]}.${covered}`);
}
