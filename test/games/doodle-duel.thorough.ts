import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { doodleDuel } from '../../games/doodle-duel.ts';
import { describeGameThoroughly } from '../support/battery.ts';
import { cli, ROOT } from '../support/cli.ts';

describeGameThoroughly(doodleDuel);

const notes = readFileSync(join(ROOT, 'docs/games/doodle-duel/notes.md'), 'utf8');
const holes = [...notes.matchAll(/^\| (.+?) \| `(--.+?)` \| (\w+), (\d+) moves? \|$/gm)].map((row) => row.slice(1));

test('the notes list all nine holes', () => expect(holes).toHaveLength(9));

test.for(holes)('the notes show a shortest game for: %s', ([, flags, verdict, moves]) => {
  const { runs } = cli(['check', 'doodle-duel', ...flags.split(' '), '--json']).json();
  expect(runs).toMatchObject([{ method: 'search', claims: [{ verdict }] }]);
  expect(runs[0].claims[0].trace.moves).toHaveLength(Number(moves));
});
