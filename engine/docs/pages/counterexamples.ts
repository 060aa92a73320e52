import type { ClaimResult } from '../../check/check.ts';
import { isSampled } from '../../compare/scopes.ts';
import { replay, type Story } from '../../replay/replay.ts';
import type { Trace } from '../../replay/trace.ts';
import { formatResult } from '../../report/story.ts';
import { counted } from '../../report/words.ts';
import type { Counterexample } from '../facts/counterexamples.ts';
import { CLAIM_STATES } from '../facts/verdicts.ts';
import { bullets, code, section, text } from '../markdown.ts';
import { type Panel, tablesGraph } from '../pictures/table.ts';
import { commandBlock, movesOf, type Press, scopeInWords } from './press.ts';

export const ABOUT_COUNTEREXAMPLES =
  'Each game here breaks a claim, under the rules that its heading names. In the pictures, piles are listed from the ' +
  'top, and yellow marks what differs between the two tables.';

export function aboutSingles(scope: string): string {
  return `Single readings were tried together in ${code(scope)}, up to ${counted(CLAIM_STATES, 'state')}. One that is not listed may yet break a claim, which \`rules-lawyer rulings\` looks into.`;
}

/** What some rules break, with the shortest of the games that show it. */
export function counterexampleSection(press: Press, { name, flag, about, broken }: Counterexample): string[] {
  const { game } = press;
  const lengthOf = ({ trace }: ClaimResult): number => trace?.moves.length ?? Number.POSITIVE_INFINITY;
  // A game that is doomed shows less than one that has already gone wrong.
  const [{ id, trace, detail = '' }] = broken.toSorted(
    (left, right) =>
      Number(left.kind === 'finish') - Number(right.kind === 'finish') || lengthOf(left) - lengthOf(right),
  );
  if (!trace) return [];
  const tell = (moves: Trace['moves']): Story =>
    replay(game, { ...trace, moves }, { asksIfDoomed: false, namesRulings: false });
  const story = tell(trace.moves);
  const { steps, lookalike, result, seats } = story;
  const panel = (caption: string, { position }: Story): Panel => ({ caption, settings: trace, table: position.table });
  const panels = lookalike
    ? [panel('The first game', story), panel('The second game', lookalike)]
    : steps.length === 0
      ? [panel('At the start', story)]
      : [
          panel(`Before move ${steps.length}`, tell(trace.moves.slice(0, -1))),
          panel(`After: ${steps[steps.length - 1].text}`, story),
        ];
  const kind = isSampled(game, trace.scope) ? 'A sampled game' : 'A shortest game';
  const heading = name ?? 'The rules in force';
  return section(
    heading,
    `${text(about)}${/[.!?]$/.test(about) ? '' : '.'} That breaks:`,
    bullets(broken.map((claim) => `${code(claim.id)}: ${text(claim.sentence)}`)),
    `${kind} that breaks ${code(id)} has ${counted(steps.length, 'move')}, in ${scopeInWords(press, trace.scope)}:`,
    movesOf(story),
    ...(lookalike ? ['The second game:', movesOf(lookalike)] : []),
    text(`${result ? formatResult(result, seats) : ''} ${detail}`),
    press.picture(`breaks ${heading}`, `The table as ${id} is broken`, () => tablesGraph(game, panels)),
    commandBlock(press, 'check', ['--scope', trace.scope, ...(flag ? [flag, heading] : []), '--claim', id]),
  );
}
