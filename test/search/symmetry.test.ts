import { expect, test } from 'vitest';
import { checkScope } from '../../engine/check/check.ts';
import { replay } from '../../engine/replay/replay.ts';
import { doubledore } from '../../games/doubledore.ts';
import { everyReading, verdictsOf, withBug } from '../support/games.ts';

function withTable(game, changes) {
  return { ...game, machine: { ...game.machine, table: { ...game.machine.table, ...changes } } };
}

const { scopes, symmetries } = doubledore.machine.table;
const symmetric = withTable(doubledore, { scopes: { tiny: { ...scopes.tiny, symmetric: true } } });
const lengthsOf = (run) => run.claims.filter(({ kind }) => kind !== 'remark').map(({ trace }) => trace?.moves.length);

test('swapping seats nearly halves the states', async () => {
  const run = await checkScope(symmetric, { scope: 'tiny' });
  expect(run.symmetries).toEqual(['seats']);
  expect(run.states).toBeLessThan(22_460 * 0.51);
  expect((await checkScope(symmetric, { scope: 'tiny' }, { symmetry: false })).states).toBe(22_460);
});

test.for(everyReading(doubledore))(
  'under %s, a reduced search gives the same verdicts and real, shortest games',
  async ([, rulings]) => {
    const request = { scope: 'tiny', rulings, dials: { 'dungeon-size': 3 } };
    const reduced = await checkScope(symmetric, request);
    const whole = await checkScope(doubledore, request);
    expect(verdictsOf(reduced)).toEqual(verdictsOf(whole));
    expect(lengthsOf(reduced)).toEqual(lengthsOf(whole));
    for (const { id, trace } of reduced.claims.filter((claim) => claim.trace)) {
      expect(replay(doubledore, trace).triggered.map((claim) => claim.id)).toContain(id);
    }
  },
);

test.for([0, 1])('a rule that treats seat %i differently, however rarely, is a false symmetry', async (seat) => {
  const { hasNoSpell } = doubledore.machine.guards;
  const isRare = ({ me, rival, table }) => me.index === seat && table.removed.size === 2 && rival.discard.size === 3;
  const lopsided = withBug(symmetric, { guards: { hasNoSpell: (play) => hasNoSpell(play) !== isRare(play) } });
  await expect(checkScope(lopsided, { scope: 'tiny' })).rejects.toThrow(/the symmetry "seats" is false/);
});

test('a depth limit is no false symmetry, and leaves the same verdicts', async () => {
  const [reduced, whole] = await Promise.all(
    [symmetric, doubledore].map((game) => checkScope(game, { scope: 'tiny' }, { depth: 6 })),
  );
  expect(reduced.states).toBeLessThan(whole.states);
  expect(verdictsOf(reduced)).toEqual(verdictsOf(whole));
});

test.for([0, 1])('a claim about seat %i alone is still violated', async (seat) => {
  const claims = {
    loses: { kind: 'always', sentence: 'This seat never wins.', test: ({ seats }) => !seats[seat].wins.value },
  };
  const run = await checkScope({ ...symmetric, invariants: { finishing: 'unchecked', claims } }, { scope: 'tiny' });
  expect(replay(doubledore, run.claims[0].trace).result.winners).toEqual([seat]);
});

test.for([
  [{ except: [] }, /is false/],
  [{ swaps: [['P1', 'P3']] }, /turns P1 into P3, which the table does not have/],
  [{ swaps: [['book', 'discard']] }, /declared differently/],
])('a symmetry declared with %j is an error', async ([change, message]) => {
  const wrong = withTable(symmetric, { symmetries: () => [{ ...symmetries()[0], ...change }] });
  await expect(checkScope(wrong, { scope: 'tiny', dials: { 'starting-spells': 2 } })).rejects.toThrow(message);
});
