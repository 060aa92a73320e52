import { formatResult } from '../report/story.ts';
import { counted } from '../report/words.ts';
import { sameLabel } from '../table/labels.ts';
import type { Effect } from './hearing.ts';

const MAX_NAMED_CHOICES = 4;

const lacking = (lines: readonly string[], others: readonly string[]): string[] =>
  lines.filter((line) => !others.includes(line));

export function percent(chance: number): string {
  return `${Number((100 * chance).toFixed(1))}%`;
}

/** What an outcome does to the table and to the game. */
export function happeningsOf({ changes, result, fault }: Effect, seats: readonly string[]): string[] {
  return [
    ...changes,
    ...(result ? [formatResult(result, seats)] : []),
    ...(fault ? [`The rules break down. ${fault}`] : []),
  ];
}

function someOf(choices: readonly string[]): string {
  const more = choices.length - MAX_NAMED_CHOICES;
  return choices.slice(0, MAX_NAMED_CHOICES).join('; ') + (more > 0 ? `; and ${more} more` : '');
}

function differencesOf(usual: Effect, other: Effect, seats: readonly string[]): string[] {
  const [was, is] = [usual, other].map((effect) => happeningsOf(effect, seats));
  const lines = [
    ...(usual.chance === other.chance ? [] : [`Its chance is ${percent(other.chance)}, not ${percent(usual.chance)}.`]),
    ...lacking(is, was).map((line) => `This happens: ${line}`),
    ...lacking(was, is).map((line) => `This does not happen: ${line}`),
  ];
  if (lines.length === 0 && was.join() !== is.join()) lines.push(`In this order: ${is.join('; ')}`);
  if (usual.result || other.result) return lines;
  const [gained, lost] = [lacking(other.next, usual.next), lacking(usual.next, other.next)];
  if (other.next.length === 0 && lost.length > 0) return [...lines, 'Then nobody can move.'];
  return [
    ...lines,
    ...(gained.length > 0 ? [`Then legal: ${someOf(gained)}`] : []),
    ...(lost.length > 0 ? [`Then not legal: ${someOf(lost)}`] : []),
  ];
}

/** How a legal move goes under another reading. With no `usual` effects to set it beside, simply what it does. */
export function differencesBetween(
  usual: readonly Effect[] | undefined,
  others: readonly Effect[],
  seats: readonly string[],
): string[] {
  if (!usual) return others.length === 1 ? happeningsOf(others[0], seats) : [];
  const matching = (effects: readonly Effect[], { event }: Effect): Effect | undefined =>
    effects.find((effect) => sameLabel(effect.event.outcome, event.outcome));
  const gone = usual.filter((effect) => !matching(others, effect)).map(({ text }) => text);
  const added = others.filter((effect) => !matching(usual, effect)).map(({ text }) => text);
  if (gone.length + added.length > 0) {
    return [
      ...(gone.length > 0 ? [`This cannot happen: ${someOf(gone)}`] : []),
      ...(added.length > 0 ? [`This can happen too: ${someOf(added)}`] : []),
    ];
  }
  const differing = usual
    .map((effect) => ({ effect, lines: differencesOf(effect, matching(others, effect) as Effect, seats) }))
    .filter(({ lines }) => lines.length > 0);
  if (differing.length === 0) return [];
  const [{ effect, lines }] = differing;
  if (usual.length === 1) return lines;
  return [`It differs in ${differing.length} of ${counted(usual.length, 'outcome')}. If ${effect.text}:`, ...lines];
}
