import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { cli, scratchFolder } from '../support/cli.ts';

const FILES = {
  '.gitignore': 'out\n',
  'rules-lawyer.config.ts': `import { defineConfig } from 'rules-lawyer';
import { stairs } from './spec/stairs.ts';
export default defineConfig({ games: [stairs] });
`,
  'spec/rulings.ts': `import { ruling } from 'rules-lawyer';
const about = { question: 'Which?', clauses: [], why: 'It is plain.', meanings: {} };
export const rulings = {
  mayClimb: ruling({
    ...about,
    default: 'exact',
    readings: {
      exact: ({ table, dials, choice }) => table.step.value + choice <= dials.top,
      any: () => true,
    },
  }),
  stride: ruling({
    ...about,
    default: 'long',
    readings: {
      long: () => 2,
      short: () => 1,
    },
  }),
};
`,
  'spec/stairs.ts': `import { and, createMachine, not } from 'xstate';
import { claimsOf, defineGame, dial, numberFrom, wholeNumber } from 'rules-lawyer';
import { rulings } from './rulings';
const { always } = claimsOf();
export const stairs = defineGame({
  id: 'stairs',
  title: 'Stairs',
  credit: 'A test',
  clauses: { 'S-1': 'Climb.' },
  rulings,
  machine: {
    table: {
      dials: { top: dial(30, wholeNumber(1, 99, 'How many steps there are')) },
      seats: () => ['P1'],
      cards: () => [],
      eachSeat: () => ({}),
      shared: (zone, { dials }) => ({ step: zone.counter({ max: dials.top + 2, seenBy: 'all' }) }),
      scopes: {
        tiny: { about: 'Three steps', method: 'search', dials: { top: 3 } },
        small: { about: 'Six steps', method: 'search', dials: { top: 6 } },
        printed: { about: 'Thirty steps', method: 'sample', games: 20 },
      },
    },
    moves: { CLIMB: { choose: ({ rules }) => numberFrom(1, rules.stride()), tell: ({ choice }) => 'P1 climbs ' + choice } },
    guards: { isBelow: ({ table, dials }) => table.step.value < dials.top },
    actions: { ascend: ({ table, choice }) => table.step.add(choice) },
    chart: createMachine({
      initial: 'going',
      states: {
        going: {
          on: { CLIMB: { guard: and(['isBelow', 'mayClimb']), actions: 'ascend' } },
          always: { guard: not('isBelow'), target: 'arrived' },
        },
        arrived: { type: 'final' },
      },
    }),
  },
  invariants: {
    finishing: 'certain', prove: ['on-stairs'],
    claims: {
      'on-stairs': always('Nobody is above the top.', ({ table, dials }) => !table.step.atLeast(dials.top + 1)),
      'above-ground': always('Nobody is in the cellar.', ({ table }) => table.step.atLeast(0)),
    },
  },
});
`,
};

export function git(folder, ...words) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  return execFileSync('git', [...identity, ...words], { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
}

/** A user's own repository, with a game of their own committed in it. */
export function scratchRepository() {
  const folder = scratchFolder();
  for (const [path, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  git(folder, 'init');
  const read = (path) => readFileSync(join(folder, path), 'utf8');
  const commit = () => [git(folder, 'add', '.'), git(folder, 'commit', '--allow-empty', '-m', 'Save')];
  commit();
  const { GITHUB_ACTIONS, GITHUB_STEP_SUMMARY, GITHUB_WORKSPACE, ...outside } = process.env;
  return {
    folder,
    read,
    commit,
    edit(path, from, to) {
      expect(read(path)).toContain(from);
      writeFileSync(join(folder, path), read(path).replaceAll(from, to));
    },
    run: (words, env = {}) => cli(words.split(' '), { cwd: folder, env: { ...outside, NO_COLOR: '1', ...env } }),
  };
}
