import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, ROOT } from './cli.ts';

/** The cells of every table row in a game's notes. */
export function rowsInNotes(game) {
  const notes = readFileSync(join(ROOT, `docs/games/${game.id}/notes.md`), 'utf8');
  return [...notes.matchAll(/^\|(.*)\|$/gm)].map(([, row]) =>
    row.split('|').map((cell) => cell.trim().replaceAll('`', '')),
  );
}

/** Runs each command in the notes' table of holes, whose columns are hole, verdict, moves and flags. */
export function describeHoles(game, count) {
  const holes = rowsInNotes(game).filter((cells) => cells.at(-1).startsWith('--scope'));

  test('the notes list every hole', () => expect(holes).toHaveLength(count));

  test.for(holes)('the notes show a hole: %s', ([, verdict, moves, flags]) => {
    const [{ method, claims }] = cli(['check', game.id, ...flags.split(' '), '--json']).json().runs;
    expect([method, claims[0].verdict, claims[0].trace.moves.length]).toEqual(['search', verdict, Number(moves)]);
  });
}
