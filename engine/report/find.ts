import pc from 'picocolors';
import type { Attempt } from '../find/find.ts';
import type { Plan } from '../find/plan.ts';
import type { Vocabulary } from '../find/vocabulary.ts';
import { replay } from '../replay/replay.ts';
import type { Game } from '../spec/game.ts';
import { formatChangedRulings, formatExtent, formatVerdict, STOPS } from './run.ts';
import { formatStory } from './story.ts';
import { counted, indent } from './words.ts';

export function formatVocabulary({ situations, zones, seats, cards, states }: Vocabulary): string[] {
  const width = Math.max(0, ...situations.map(({ id }) => id.length));
  return [
    ...(situations.length > 0 ? ['Named situations:'] : []),
    ...indent(situations.map(({ id, sentence }) => `${id.padEnd(width)}  ${pc.dim(sentence)}`)),
    `Zones: ${zones.join(', ')}`,
    `In place of me: rival, ${seats.join(', ')}`,
    `Cards: ${cards.join(', ') || 'none'}`,
    `States: ${states.join(', ')}`,
  ];
}

export function formatQuestion(game: Game, { jobs: [{ situation, settings }], skipped }: Plan): string[] {
  return [
    `${pc.bold(game.title)}${settings.from ? ', from the position' : ''}: ${situation.sentence}`,
    ...indent([
      ...formatChangedRulings(game, settings.rulings),
      ...skipped.map(({ scope, reason }) => pc.dim(`Left out: ${scope}. ${reason.replace(/ Choose from: .*/, '')}`)),
    ]),
  ];
}

function formatReach({ verdict, method, stopped, depth = -1 }: Attempt): string {
  if (verdict === 'witnessed') return '';
  if (method === 'sample') return stopped ? ` It stopped because ${STOPS[stopped]}.` : ' None reached it.';
  if (!stopped) return ' No game reaches it.';
  return `${depth < 0 ? '' : ` No game of up to ${counted(depth, 'move')} reaches it.`} The search stopped because ${STOPS[stopped]}.`;
}

export function formatAttempt(attempt: Attempt): string {
  return `  ${formatVerdict(attempt.verdict)} ${attempt.scope}: ${formatExtent(attempt)}.${formatReach(attempt)}`;
}

export function formatAnswer(game: Game, attempts: readonly Attempt[]): string[] {
  const { trace, method, scope, seats, needsUnseen } = attempts[attempts.length - 1];
  if (!trace) {
    const scopesOf = (some: readonly Attempt[]): string[] => [...new Set(some.map((attempt) => attempt.scope))];
    const never = scopesOf(attempts.filter((attempt) => attempt.method === 'search' && attempt.complete));
    const open = scopesOf(attempts).filter((name) => !never.includes(name));
    return [
      ...(never.length > 0 ? [pc.bold(`It never happens in ${never.join(', ')}.`)] : []),
      ...(open.length > 0
        ? [pc.yellow(`It was not found in ${open.join(', ')}, which is no proof that it cannot happen there.`)]
        : []),
    ];
  }
  const kind = method === 'sample' ? 'A sampled game, which may not be the shortest, has' : 'A shortest game has';
  return [
    `${pc.bold(`It can happen in ${scope}.`)} ${kind} ${counted(trace.moves.length, 'move')}:`,
    ...indent([
      ...formatStory(replay(game, trace)),
      ...(seats ? [`Here "me" is ${seats.join(' or ')}.`] : []),
      ...(needsUnseen ? ['It is true here for some orders of the unseen cards, but not for all.'] : []),
    ]),
  ];
}
