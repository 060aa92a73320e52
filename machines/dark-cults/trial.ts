import type { Trial } from '../../engine/spec/index.ts';
import type { Row } from './sheet.ts';

function mayFollow(earlier: Row, row: Row): boolean {
  const symbols = earlier.follows.split(' ');
  return symbols.includes(row.type) || (row.type === 'end' && symbols.includes('death'));
}

function closes({ type }: Row): boolean {
  return type === 'escape' || type === 'save' || type === 'end';
}

/** The shortest line from a Start to the card, or if there is none, just a Start and the card. */
function lineTo(goal: Row, rows: readonly Row[]): Row[] {
  if (goal.type === 'start') return [goal];
  const lines = new Map(rows.filter(({ type }) => type === 'start').map((start) => [start, [start]]));
  const [opening = []] = lines.values();
  for (const [last, line] of lines) {
    if (closes(last)) continue;
    if (mayFollow(last, goal)) return [...line, goal];
    for (const next of rows) if (!lines.has(next) && mayFollow(last, next)) lines.set(next, [...line, next]);
  }
  return [...opening, goal];
}

/** A card is tried with the cards that lead up to it, one that may follow it, and spare Starts to pass the time. */
export function trialOf(row: Row, sheet: readonly Row[]): Trial<Row> {
  const others = sheet.filter(({ name, count }) => name !== row.name && count > 0);
  const line = lineTo(row, others);
  const follower = others.find((next) => !line.includes(next) && mayFollow(row, next));
  const [start, ...rest] = follower ? [...line, follower] : line;
  // One Start opens the story, two are dealt, and one is left to draw after the last play.
  return {
    dials: { handLimit: 1, scoreCap: 0 },
    rows: [{ ...start, count: 4 }, ...rest.map((card) => ({ ...card, count: 1 }))],
  };
}
