import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolveSettings } from '../../engine/model/settings.ts';
import { oddsOf } from '../../engine/odds/odds.ts';
import { graphGame, guessTheCard, nim, pennies, pig } from '../support/toy-games.ts';

const solve = (game, play, dials = {}, control = {}) => oddsOf(game, resolveSettings(game, { dials }), play, control);
const near = (...values) => values.map((value) => expect.closeTo(value, 8.5));
const A_WINS = { winners: [0] };
const B_WINS = { winners: [1] };

/** A node whose choices are each written as `{ node: weight }`. */
const at = (seat, ...choices) => ({
  seat,
  choices: choices.map((choice) => Object.entries(choice).map(([node, weight]) => [Number(node), weight])),
});

test('Nim is won by the first player unless the sticks number a multiple of three', async () => {
  for (const sticks of [1, 2, 3, 4, 5, 6, 30_000, 30_001])
    expect((await solve(nim, 'best', { sticks })).wins).toEqual(sticks % 3 === 0 ? [0, 1] : [1, 0]);
});

test('random Nim follows its recurrence', async () => {
  const first = [0, 1];
  for (let sticks = 2; sticks <= 9; sticks++) first.push(1 - (first[sticks - 1] + first[sticks - 2]) / 2);
  expect((await solve(nim, 'random', { sticks: 9 })).wins).toEqual(near(first[9], 1 - first[9]));
});

test('the first to roll a six wins 6 times in 11, in six rolls on average', async () => {
  const game = graphGame([at(0, { 1: 5, 2: 1 }), at(1, { 0: 5, 3: 1 }), A_WINS, B_WINS]);
  for (const play of ['random', 'best'])
    expect(await solve(game, play)).toMatchObject({ wins: near(6 / 11, 5 / 11), meanMoves: near(6)[0], endless: 0 });
});

test('a fair gambler with 1 coin of 1,000 wins once in 1,000, after 999 bets on average', async () => {
  const nodes = Array.from({ length: 999 }, (_, node) => at(0, { [node > 0 ? node - 1 : 1000]: 1, [node + 1]: 1 }));
  const odds = await solve(graphGame([...nodes, A_WINS, B_WINS]), 'random');
  expect(odds).toMatchObject({ wins: near(0.001, 0.999), meanMoves: near(999)[0] });
});

test('a loop that is left once in 100,000 turns is not taken for settled', async () => {
  const game = graphGame([at(0, { 1: 199_997, 2: 1, 3: 2 }), at(1, { 0: 1 }), A_WINS, B_WINS]);
  for (const play of ['random', 'best']) expect((await solve(game, play)).wins).toEqual(near(1 / 3, 2 / 3));
});

test('a loop with a way out, a trap and a dead end are told apart', async () => {
  const nodes = [at(0, { 0: 4, 1: 3, 3: 2, 4: 1 }), at(0, { 2: 1 }), at(1, { 1: 1 }), at(0), { winners: [] }];
  const odds = await solve(graphGame(nodes), 'random');
  expect([odds.endless, odds.stuck, odds.draws]).toEqual(near(1 / 2, 1 / 3, 1 / 6));
  expect(odds.meanMoves).toBeUndefined();
});

test('when whoever leaves a loop loses, best play is endless', async () => {
  const game = graphGame([at(0, { 1: 1 }, { 3: 1 }), at(1, { 0: 1 }, { 2: 1 }), A_WINS, B_WINS]);
  expect(await solve(game, 'best')).toMatchObject({ wins: [0, 0], endless: 1 });
});

test('a seat that could stall for ever still takes its chance', async () => {
  const game = graphGame([at(0, { 1: 1 }, { 2: 1, 3: 2 }), at(0, { 0: 1 }), A_WINS, B_WINS]);
  expect(await solve(game, 'best')).toMatchObject({
    wins: near(1 / 3, 0),
    endless: 0,
    best: { winsInPlay: near(1 / 3, 2 / 3) },
  });
});

test('a shared win is split', async () => {
  const odds = await solve(graphGame([at(0, { 1: 1, 2: 1 }), A_WINS, { winners: [0, 1] }]), 'random');
  expect(odds).toMatchObject({ wins: [0.75, 0.25], winsOrShares: [1, 0.5], shared: 0.5, draws: 0 });
});

test("Pig to 10 gives Neller and Presser's 0.70942", async () => {
  expect((await solve(pig, 'best', { goal: 10 })).wins[0]).toBeCloseTo(0.70942, 5);
});

test('in Pig to 2 a hold never beats a roll, and in Pig to 40 it sometimes does', async () => {
  expect((await solve(pig, 'best', { goal: 2 })).best.needs).toEqual({
    ROLL: { positions: 2, onlyBest: 2 },
    HOLD: { positions: 2, onlyBest: 0 },
  });
  expect((await solve(pig, 'best', { goal: 40 })).best.needs.HOLD.onlyBest).toBeGreaterThan(0);
});

test('best play with a secret is labelled as open-handed', async () => {
  expect(await solve(guessTheCard, 'best')).toMatchObject({ wins: [1, 0], best: { openHands: true } });
  expect((await solve(guessTheCard, 'random')).wins).toEqual([0.5, 0.5]);
  expect((await solve(nim, 'best')).best.openHands).toBe(false);
});

test('matching pennies gives bounds when the coins are covered, and is refused when they are not', async () => {
  expect(await solve(pennies({ isSecret: true }), 'best')).toMatchObject({
    wins: [0, 0],
    best: { winsAtMost: [1, 1], secretChoices: true },
  });
  await expect(solve(pennies({ isSecret: false }), 'best')).rejects.toThrow('A and B can act at once');
});

test.each([{ depth: 2 }, { maxStates: 1 }, { maxStates: 25 }, { maxStates: 200 }])(
  'a search that is cut at %o gives bounds around the truth',
  async (control) => {
    const [random, best] = [await solve(pig, 'random'), await solve(pig, 'best')];
    const cut = await solve(pig, 'random', {}, control);
    expect(cut.complete).toBe(false);
    expect(cut.wins[0] + cut.wins[1] + cut.unexplored + cut.endless).toBeCloseTo(1, 9);
    expect(cut.wins[0]).toBeLessThan(random.wins[0]);
    expect(cut.wins[0] + cut.unexplored).toBeGreaterThan(random.wins[0]);
    const cutBest = await solve(pig, 'best', {}, control);
    expect(cutBest.wins[0]).toBeLessThanOrEqual(best.wins[0] + 1e-9);
    expect(cutBest.best.winsAtMost[0]).toBeGreaterThanOrEqual(best.wins[0] - 1e-9);
  },
);

/** The chance that a seat wins when each node plays an even mix of some choices, by squaring the matrix of moves. */
function winByMatrix(nodes, mixes, seat) {
  let matrix = nodes.map((node, from) => {
    const row = nodes.map((_, to) => (node.winners && to === from ? 1 : 0));
    for (const edges of mixes[from]) {
      const total = edges.reduce((sum, [, weight]) => sum + weight, 0);
      for (const [to, weight] of edges) row[to] += weight / total / mixes[from].length;
    }
    return row;
  });
  for (let times = 0; times < 18; times++)
    matrix = matrix.map((row) =>
      row.map((_, to) => row.reduce((sum, chance, via) => sum + chance * matrix[via][to], 0)),
    );
  return matrix[0][nodes.findIndex(({ winners }) => winners?.[0] === seat)];
}

/** Tries every way of fixing one choice at each node: the seat's own first, so that the rival answers them. */
function forcedByTrial(nodes, seat) {
  const open = [...nodes.keys()].filter((node) => nodes[node].choices);
  open.sort((one, other) => Number(nodes[one].seat !== seat) - Number(nodes[other].seat !== seat));
  const fix = (mixes, [node, ...rest]) => {
    if (node === undefined) return winByMatrix(nodes, mixes, seat);
    const values = nodes[node].choices.map((edges) => fix(mixes.with(node, [edges]), rest));
    return nodes[node].seat === seat ? Math.max(...values) : Math.min(...values);
  };
  return fix(
    nodes.map(() => []),
    open,
  );
}

test('random games with loops agree with a trial of every strategy', async () => {
  const target = fc.oneof(
    { arbitrary: fc.nat(4), weight: 3 },
    { arbitrary: fc.integer({ min: 5, max: 7 }), weight: 1 },
  );
  const edges = fc.array(fc.tuple(target, fc.integer({ min: 1, max: 5 })), { minLength: 1, maxLength: 3 });
  const node = fc.record({ seat: fc.nat(1), choices: fc.array(edges, { minLength: 1, maxLength: 2 }) });
  const property = fc.asyncProperty(fc.array(node, { minLength: 5, maxLength: 5 }), async (live) => {
    const nodes = [...live, A_WINS, B_WINS, { winners: [] }];
    const game = graphGame(nodes);
    const [random, best] = [await solve(game, 'random'), await solve(game, 'best')];
    const everyChoice = nodes.map(({ choices = [] }) => choices);
    expect(random.wins).toEqual(near(...[0, 1].map((seat) => winByMatrix(nodes, everyChoice, seat))));
    expect(best.wins).toEqual(near(...[0, 1].map((seat) => forcedByTrial(nodes, seat))));
    for (const seat of [0, 1]) expect(best.best.winsInPlay[seat]).toBeGreaterThan(best.wins[seat] - 1e-8);
    expect(random.wins[0] + random.wins[1] + random.draws + random.endless).toBeCloseTo(1, 9);
  });
  await fc.assert(property, { seed: 4, numRuns: 150 });
});
