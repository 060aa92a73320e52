import pc from 'picocolors';
import type { Judgement } from '../compare/dispute.ts';
import type { Prospect } from '../compare/prospects.ts';
import { type Both, mapBoth } from '../compare/sides.ts';
import type { Upset, WinnerAnswer } from '../compare/winners.ts';
import type { Telling } from '../replay/narrator.ts';
import { replay } from '../replay/replay.ts';
import type { Game } from '../spec/game.ts';
import { formatParagraph } from './columns.ts';
import { formatLikeness, formatParting, formatWinners } from './comparison.ts';
import { formatSkipped, STOPS } from './run.ts';
import { counted, indent } from './words.ts';

const MAX_TOLD_MOVES = 12;

function formatProspect({ seats, nobody }: Prospect, names: readonly string[]): string {
  const ways = [...seats.map((seat) => `${names[seat]} wins`), ...(nobody ? ['nobody wins'] : [])];
  if (ways.length === 0) return 'the game can never end';
  return ways.length > 1 ? `it is still open whether ${ways.join(' or ')}` : `the only end left is that ${ways[0]}`;
}

function formatUpset(game: Game, names: Both<string>, upset: Upset): string[] {
  const stories = mapBoth(upset.traces, (trace) => replay(game, trace, { asksIfDoomed: false, namesRulings: false }));
  const tell = (steps: readonly Telling[]): string => {
    const skipped = steps.length - MAX_TOLD_MOVES;
    const told = steps.slice(-MAX_TOLD_MOVES).map(({ text }) => text);
    return [...(skipped > 0 ? [`${counted(skipped, 'move')} that --save-upset saves`] : []), ...told].join('; ');
  };
  const ends = names.map((name, side) => {
    const { seats, steps } = stories[side];
    if ('prospects' in upset) return `Under ${name}, ${formatProspect(upset.prospects[side], seats)}.`;
    const result = upset.results[side];
    const end = result ? formatWinners(result, seats) : 'nobody can move';
    const later = steps.slice(upset.shared);
    return later.length > 0 ? `Under ${name}, play can go on: ${tell(later)}. Then ${end}.` : `Under ${name}, ${end}.`;
  });
  const lead = upset.shared > 0 ? `Suppose: ${tell(stories[0].steps.slice(0, upset.shared))}.` : 'From the start:';
  return [lead, ...ends].flatMap((sentence) => formatParagraph(sentence));
}

function formatWinner(
  game: Game,
  names: Both<string>,
  { scope, answer, upset, games = 0, stopped }: WinnerAnswer,
): string[] {
  if (upset) return [`${pc.bold('Yes')}, in ${scope}.`, ...formatUpset(game, names, upset)];
  if (stopped) return [pc.yellow(`Unknown in ${scope}: ${STOPS[stopped]}.`)];
  if (answer === 'unseen')
    return [
      `Not settled in ${scope}: none of ${counted(games, 'random game')} that both allow showed it. The odds may differ.`,
    ];
  return answer === 'no'
    ? [`No, in ${scope}: every game has the same moves, chances and winners.`]
    : [
        `Not outright, in ${scope}: after any moves that both allow, the same seats can still win. The odds may differ.`,
      ];
}

/** Whether two ways to play differ, where, and what hangs on it. */
export function formatJudgement(game: Game, judgement: Judgement): string[] {
  const { names, differs, complete, runs, skipped, winner } = judgement;
  const both = `${names[0]} and ${names[1]}`;
  const alike = indent([...skipped.map(formatSkipped), ...runs.filter((run) => !run.differs).map(formatLikeness)]);
  if (!differs && !complete)
    return [pc.yellow(`Unfinished: ${both} play alike as far as they were compared.`), ...alike];
  if (!differs) {
    const searched = runs.filter(({ method }) => method === 'search').map(({ scope }) => scope);
    const sampled = runs.filter(({ method }) => method === 'sample').map(({ scope }) => scope);
    const extents = [
      ...(searched.length > 0 ? [`never differ in ${searched.join(', ')}`] : []),
      ...(sampled.length > 0 ? [`did not differ in samples of ${sampled.join(', ')}`] : []),
    ];
    return [pc.bold(`${both} ${extents.join(', and ')}.`), ...alike];
  }
  return [
    pc.bold(`${both} differ.`),
    ...alike,
    ...indent([
      ...formatParting([game, game], names, judgement),
      '',
      'Can it change who wins?',
      ...indent(winner.flatMap((answer) => formatWinner(game, names, answer))),
    ]),
  ];
}
