import pc from 'picocolors';
import type { Result } from '../model/playhouse.ts';
import { type Telling, wordFor } from '../replay/narrator.ts';
import type { Story } from '../replay/replay.ts';
import type { Label } from '../table/labels.ts';
import type { TableJson } from '../table/packed-table.ts';
import { indent } from './words.ts';

export function formatTelling({ text, changes, clauses, rulings }: Telling, number: number): string[] {
  const reasons = [...clauses, ...rulings];
  const head = `${String(number).padStart(3)}. ${text}${reasons.length > 0 ? pc.dim(`  [${reasons.join(', ')}]`) : ''}`;
  return [
    head,
    ...indent(
      changes.map((change) => pc.dim(change)),
      7,
    ),
  ];
}

export function formatResult({ ending, winners }: Result, seats: readonly string[]): string {
  const names = winners.map((seat) => seats[seat]).join(' and ');
  return `The game is over (${ending}): ${names ? `${names} ${winners.length > 1 ? 'win' : 'wins'}` : 'nobody wins'}.`;
}

/** The zones that hold something, one a line. */
export function formatTable(table: TableJson): string[] {
  return Object.entries(table)
    .filter(([name, label]) => !name.startsWith('?') && label !== false && label !== null && wordFor(label) !== '')
    .map(([name, label]) => `${name}: ${Array.isArray(label) ? formatCards(label) : wordFor(label)}`);
}

export function formatCards(labels: readonly Label[]): string {
  const runs: { name: string; count: number }[] = [];
  for (const label of labels) {
    const name = String(label).startsWith('?') ? 'unseen' : String(label);
    if (runs.at(-1)?.name === name) runs[runs.length - 1].count++;
    else runs.push({ name, count: 1 });
  }
  return runs
    .map(({ name, count }) => (name === 'unseen' ? `${count} unseen` : count > 1 ? `${name} x${count}` : name))
    .join(', ');
}

/** A game as numbered moves, then the table that it ends with. */
export function formatStory({ steps, loopFrom, result, seats, position, barredBy, lookalike }: Story): string[] {
  return [
    ...steps.flatMap((step, index) => [
      ...(index === loopFrom ? ['The loop begins:'] : []),
      ...formatTelling(step, index + 1),
    ]),
    ...(result ? [formatResult(result, seats)] : []),
    ...(barredBy.length > 0 ? [`Moves are barred by ${barredBy.join(', ')}.`] : []),
    'The table now:',
    ...indent(formatTable(position.table)),
    ...(lookalike ? ['The second game:', ...formatStory(lookalike)] : []),
  ];
}
