import { expect, test } from 'vitest';
import { resolveSettings } from '../../engine/model/settings.ts';
import { proveClaims } from '../../engine/prove/prove.ts';
import { proveSettings } from '../../engine/prove/run.ts';
import { claimsOf, oneOf } from '../../engine/spec/index.ts';
import { cli } from '../support/cli.ts';
import { verdictsOf } from '../support/games.ts';
import { toy } from '../support/toys.ts';

const { always, conserved } = claimsOf();

/** One move runs `tick` on two counters and a hand. */
const ticking = (tick, claims) =>
  toy({
    cards: { a: 1, b: 1 },
    shared: (zone) => ({ lead: zone.counter({ max: 9 }), lag: zone.counter({ max: 9 }), hand: zone.bag() }),
    moves: { TICK: {} },
    actions: {
      tick: ({ table, cards }) => tick(table, cards),
      fill: ({ table, cards }) => cards.map((card) => table.hand.put(card)),
    },
    chart: { entry: 'fill', initial: 'on', states: { on: { on: { TICK: { actions: 'tick' } } } } },
    claims,
  });
const proofsOf = async (game, ids, options) =>
  Object.fromEntries(await proveClaims(game, resolveSettings(game), ids, options));

const follow =
  (limit) =>
  ({ lead, lag }) => {
    lag.set(lead.value);
    lead.set((lead.value + 1) % limit);
  };
const lagIsLow = always('', ({ table }) => !table.lag.atLeast(3));
const leadIsLow = always('', ({ table }) => !table.lead.atLeast(3));

test('a true claim is unproved without its helper, and the gap names what the helper is about', async () => {
  const { lag } = await proofsOf(ticking(follow(3), { lag: lagIsLow }), ['lag']);
  expect(lag).toMatchObject({
    verdict: 'unproved',
    gap: { table: ['lead is 3'], about: ['lead'], move: { type: 'TICK' } },
  });
});

test('a helper is found, proved and named', async () => {
  expect(await proofsOf(ticking(follow(3), { lag: lagIsLow, lead: leadIsLow }), ['lag'])).toMatchObject({
    lag: { verdict: 'proved', restsOn: ['lead'] },
    lead: { verdict: 'proved', restsOn: [] },
  });
});

test('nothing rests on a false helper', async () => {
  const { lag } = await proofsOf(ticking(follow(4), { lag: lagIsLow, lead: leadIsLow }), ['lag']);
  expect(lag).toMatchObject({ verdict: 'unproved', gap: { needs: ['lead'] } });
});

test('a claim that every move keeps is not proved, or assumed, if it is false at the start', async () => {
  const game = ticking(follow(4), { never: always('', () => false), lag: lagIsLow });
  expect(verdictsOf(await proveSettings(game, resolveSettings(game, { scope: 'tiny' })))).toEqual({
    never: 'violated',
    lag: 'violated',
  });
});

test("a counter's own bounds do not prove that it stays within them", async () => {
  const game = ticking(({ lead }) => lead.subtract(1), { positive: always('', ({ table }) => table.lead.atLeast(0)) });
  expect((await proofsOf(game, ['positive'])).positive.gap.reason).toMatch(/lead leaves its bounds/);
});

test.for([
  ['lists options itself', ({ hand }) => oneOf(hand).listInto({ add() {} }), /lists the options/],
  ['changes the table in a test', ({ hand }) => hand.some((card) => hand.take(card)), /changed by a mere test/],
  ['throws', ({ lead }) => lead.atLeast(5) && lead.missing(), /throws/],
  ['draws on Math.random', () => Math.random(), /Math.random/],
  [
    'catches errors',
    ({ lead }) => {
      try {
        lead.add(1);
      } catch {
        lead.set(0);
      }
    },
    /catches errors/,
  ],
])('a rule that %s gets no proof', async ([, tick, reason]) => {
  const { whole } = await proofsOf(ticking(tick, { whole: conserved('') }), ['whole']);
  expect(whole.gap.reason).toMatch(reason);
});

test('a limit or an interrupt is never a proof', async () => {
  const game = ticking(follow(3), { lag: lagIsLow, lead: leadIsLow });
  expect((await proofsOf(game, ['lag'], { maxCases: 5 })).lag.verdict).toBe('unproved');
  expect((await proofsOf(game, ['lag'], { signal: AbortSignal.abort() })).lag.verdict).toBe('unfinished');
});

const prove = (...words) => cli(['prove', 'dark-cults', '--games', '20', ...words]);

test('the command says what a proof rests on', () => {
  const { status, stdout } = prove('--claim', 'hand-within-limit');
  expect(stdout).toMatch(/proved +hand-within-limit.*\n +rests on late-draw-has-room/);
  expect(status).toBe(0);
});

test('the command exits 1 with a real game, 3 with a gap and 2 on a claim that no proof takes', () => {
  const violated = prove('--claim', 'clock-ticks', '--ruling', 'urgent-draw=never', '--json');
  expect(violated.json().runs).toMatchObject([{ method: 'proof', claims: [{ verdict: 'violated', trace: {} }] }]);
  expect(violated.status).toBe(1);
  const unproved = prove('--claim', 'no-double-pace');
  expect(unproved.stdout).toMatch(
    /UNPROVED no-double-pace[\s\S]*paceOnTop is true[\s\S]*moves: PACE[\s\S]*helper claim about .*paceOnTop/,
  );
  expect(unproved.status).toBe(3);
  expect(prove('--claim', 'game-can-tie')).toMatchObject({ status: 2, stderr: expect.stringMatching(/is for check/) });
});
