import { describe, expect, test } from 'vitest';
import { checkScope } from '../engine/check/check.ts';
import { listClaims } from '../engine/check/claims.ts';
import { parseTrace, printTrace } from '../engine/files/trace-file.ts';
import { replay } from '../engine/replay/replay.ts';
import { formatReplay } from '../engine/report/replay.ts';
import { numberFrom, oneOf, pairOf, topOf } from '../engine/spec/index.ts';
import { ENGINES, OPEN, resultOf, toy } from './support/toys.ts';

/** Each seat draws a card, P2 hides a number, and after any idling P1 guesses. */
function guessing({ mayGuess = () => true, guesses = () => numberFrom(1, 2), kinds = 3, hand = 'owner' } = {}) {
  return toy({
    seats: ['P1', 'P2'],
    cards: Object.fromEntries(Array.from({ length: kinds }, (_, index) => [`c${index}`, 1])),
    eachSeat: (zone) => ({ hand: zone.bag({ seenBy: hand }), bid: zone.counter({ max: 2, seenBy: 'owner' }) }),
    shared: (zone) => ({ deck: zone.pile({ shuffles: 1 }), idled: zone.counter({ max: 5, ...OPEN }) }),
    moves: {
      DRAW: { by: ({ seats }) => seats[seats[0].hand.size], chance: ({ table }) => topOf(table.deck) },
      BID: { by: ({ seats }) => seats[1], choose: () => numberFrom(1, 2) },
      IDLE: { by: ({ seats }) => seats[1] },
      GUESS: { by: ({ seats }) => seats[0], choose: guesses },
      RESIGN: { by: ({ seats }) => seats[1] },
    },
    guards: {
      mayGuess,
      isDealt: ({ seats }) => !seats[1].hand.isEmpty,
      mayIdle: ({ table }) => !table.idled.atLeast(5),
    },
    actions: {
      shuffle({ table, cards }) {
        for (const card of cards) table.deck.put(card);
        table.deck.shuffleInto(table.deck);
      },
      draw: ({ table, me, outcome }) => table.deck.send(outcome, me.hand),
      bid: ({ me, choice }) => me.bid.set(choice),
      idle: ({ table }) => table.idled.add(1),
    },
    chart: {
      initial: 'dealing',
      states: {
        dealing: {
          entry: 'shuffle',
          on: { DRAW: { actions: 'draw' } },
          always: { guard: 'isDealt', target: 'bidding' },
        },
        bidding: { on: { IDLE: { guard: 'mayIdle', actions: 'idle' }, BID: { actions: 'bid', target: 'guessing' } } },
        guessing: { on: { GUESS: { guard: 'mayGuess', target: 'over' }, RESIGN: 'over' } },
        over: { type: 'final' },
      },
    },
  });
}

const LEAKS = [
  ["the rival's hand", { mayGuess: ({ rival, cards }) => !rival.hand.has(cards[0]) }],
  ["the rival's face-down bid", { mayGuess: ({ rival, choice }) => choice !== rival.bid.value }],
  ['a choice among hidden cards', { guesses: ({ rival }) => oneOf(rival.hand) }],
  ['one part of a paired choice', { guesses: ({ rival }) => pairOf(numberFrom(1, 2), oneOf([rival.bid.value])) }],
  ['what is left of a shuffle', { guesses: ({ table }) => topOf(table.deck) }],
  ['a hand that a function hides', { hand: () => 'nobody', guesses: ({ me }) => oneOf(me.hand) }],
];
const FAIR = [
  ["the seat's own hand", { guesses: ({ me }) => oneOf(me.hand) }],
  ['the size of a hidden zone', { guesses: ({ table, rival }) => numberFrom(0, table.deck.size + rival.hand.size) }],
  ['a hand that a function shows', { hand: () => 'all', guesses: ({ rival }) => oneOf(rival.hand) }],
  [
    'the order in which the same choices are listed',
    { guesses: ({ rival }) => oneOf(rival.bid.value === 1 ? [1, 2] : [2, 1, 2]) },
  ],
];

describe.for(ENGINES)('secrets-kept, by %s', ([, request, options]) => {
  const check = async (game) => resultOf(await checkScope(game, request, options), 'secrets-kept');

  test.for(LEAKS)('is violated by %s, with two short games that replay', async ([, rules]) => {
    const game = guessing(rules);
    const { verdict, trace } = await check(game);
    expect(verdict).toBe('violated');
    expect([trace.moves.length, trace.lookalike.length]).toEqual([3, 3]);
    const saved = parseTrace(printTrace(trace), 'leak.json');
    const told = formatReplay(game, saved, replay(game, saved)).join('\n');
    expect(told).toMatch(/The second game:[\s\S]*P1 sees the same table after both games, but may play GUESS/);
  });

  test.for(FAIR)('is not troubled by %s', async ([, rules]) => {
    expect((await check(guessing(rules))).verdict).toBe(request.scope === 'tiny' ? 'holds' : 'sampled');
  });
});

test('sampling finds a leak among more deals than it could meet twice', async () => {
  const game = guessing({ kinds: 300, mayGuess: ({ rival }) => rival.hand.some(({ index }) => index % 2 === 0) });
  const run = await checkScope(game, { scope: 'printed' }, { games: 10 });
  expect(resultOf(run, 'secrets-kept').verdict).toBe('violated');
});

test('sampling finds a leak that comes late in a long game', async () => {
  const game = toy({
    seats: ['P1', 'P2'],
    shared: (zone) => ({ clock: zone.counter({ max: 300, ...OPEN }), bid: zone.counter({ max: 2 }) }),
    moves: {
      WAIT: { by: 'chance' },
      BID: { by: 'chance', chance: () => numberFrom(1, 2) },
      GUESS: { choose: ({ table }) => oneOf([table.bid.value]) },
    },
    guards: { isLate: ({ table }) => table.clock.atLeast(300) },
    actions: { tick: ({ table }) => table.clock.add(1), bid: ({ table, outcome }) => table.bid.set(outcome) },
    chart: {
      initial: 'waiting',
      states: {
        waiting: { on: { WAIT: { actions: 'tick' } }, always: { guard: 'isLate', target: 'bidding' } },
        bidding: { on: { BID: { actions: 'bid', target: 'guessing' } } },
        guessing: { on: { GUESS: 'over' } },
        over: { type: 'final' },
      },
    },
  });
  const { trace } = resultOf(await checkScope(game, { scope: 'printed' }, { games: 100 }), 'secrets-kept');
  expect([trace.moves.length, trace.lookalike.length]).toEqual([301, 301]);
});

test('a depth limit neither hides a leak at that depth nor invents one', async () => {
  const verdictAt = async (rules, depth) =>
    resultOf(await checkScope(guessing(rules), { scope: 'tiny' }, { depth }), 'secrets-kept').verdict;
  expect(await verdictAt(LEAKS[0][1], 3)).toBe('violated');
  expect(await verdictAt(LEAKS[0][1], 2)).toBe('unfinished');
  expect(await verdictAt({}, 3)).toBe('unfinished');
});

test('a saved leak that has been mended no longer triggers the claim', async () => {
  const { trace } = resultOf(await checkScope(guessing(LEAKS[0][1]), { scope: 'tiny' }), 'secrets-kept');
  expect(replay(guessing(), trace).triggered).toEqual([]);
});

test('only a game with something hidden has the claim, and a new zone starts hidden', () => {
  const claimsWith = (options) =>
    listClaims(toy({ shared: (zone) => ({ flag: zone.marker([0, 1], options) }), moves: {}, chart: {} })).map(
      ({ id }) => id,
    );
  expect(claimsWith(OPEN)).not.toContain('secrets-kept');
  expect(claimsWith(undefined)).toContain('secrets-kept');
});
