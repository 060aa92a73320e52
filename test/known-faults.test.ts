// Faults that have been reported against similar tools, each as a small game.
import { describe, expect, test } from 'vitest';
import { checkScope } from '../engine/check/check.ts';
import { Player } from '../engine/check/playout.ts';
import { Model } from '../engine/model/model.ts';
import { Referee } from '../engine/model/referee.ts';
import { resolveSettings } from '../engine/model/settings.ts';
import { replay } from '../engine/replay/replay.ts';
import { dieFor } from '../engine/simulate/seeds.ts';
import { claimsOf, dice, numberFrom, oneOf, ruling, topOf } from '../engine/spec/index.ts';
import { ENGINES, OPEN, resultOf, toy, typesOf } from './support/toys.ts';

const { always, sometimes } = claimsOf();
const OVER = { type: 'final' };
const SEARCHES = ENGINES.slice(0, 2);

/** One counter, `n`, and one state with these transitions. */
function counting({ max = 3, on, playing = {}, moves = {}, guards, actions, ...rest }) {
  return toy({
    shared: (zone) => ({ n: zone.counter({ max, ...OPEN }) }),
    moves: { ...Object.fromEntries(Object.keys(on).map((type) => [type, {}])), ...moves },
    guards: { isZero: ({ table }) => table.n.value === 0, isTop: ({ table }) => table.n.value === max, ...guards },
    actions: { add: ({ table }) => table.n.add(1), nothing() {}, ...actions },
    chart: { initial: 'playing', states: { playing: { on, ...playing }, over: OVER } },
    ...rest,
  });
}

/** Three cards, shuffled and drawn one by one into a zone of the given kind. */
function drawing(kind) {
  return toy({
    cards: { a: 1, b: 1, c: 1 },
    shared: (zone) => ({ deck: zone.pile({ shuffles: 1 }), drawn: zone[kind](OPEN) }),
    moves: { DRAW: { chance: ({ table }) => topOf(table.deck) } },
    guards: { isEmpty: ({ table }) => table.deck.isEmpty },
    actions: {
      shuffle({ table, cards }) {
        for (const card of cards) table.deck.put(card);
        table.deck.shuffleInto(table.deck);
      },
      draw: ({ table, outcome }) => table.deck.send(outcome, table.drawn),
    },
    chart: {
      initial: 'drawing',
      states: {
        drawing: { entry: 'shuffle', on: { DRAW: { actions: 'draw' } }, always: { guard: 'isEmpty', target: 'over' } },
        over: OVER,
      },
    },
  });
}

describe.for(ENGINES)('by %s', ([, request, options]) => {
  const check = (game) => checkScope(game, request, options);

  test('a counter that grows without end is a violation that names it, and nothing else passes', async () => {
    const claims = { trivial: always('Anything goes.', () => true) };
    const run = await check(counting({ on: { INC: { actions: 'add' } }, claims }));
    const { verdict, detail, trace } = resultOf(run, 'zones-in-bounds');
    expect([verdict, detail]).toEqual(['violated', 'n would be 4, but it counts from 0 to 3.']);
    expect(typesOf(trace.moves)).toEqual(['INC', 'INC', 'INC', 'INC']);
    expect(resultOf(run, 'trivial').verdict).toBe('unfinished');
  });

  test.for(['pile', 'bag'])('a %s that grows without end is a violation that names it', async (kind) => {
    const game = toy({
      cards: { a: 2 },
      shared: (zone) => ({ heap: zone[kind](OPEN) }),
      moves: { ADD: {} },
      actions: { add: ({ table, cards }) => table.heap.put(cards[0]) },
      chart: { on: { ADD: { actions: 'add' } } },
    });
    const { detail, trace } = resultOf(await check(game), 'zones-in-bounds');
    expect(detail).toMatch(/^heap would hold more/);
    expect(trace.moves).toHaveLength(4);
  });

  test.for([
    ['at set-up', 'first', 0],
    ['after a move', 'waiting', 1],
  ])('seats that pass for ever %s are a violation that names the cycle', async ([, initial, length]) => {
    const game = toy({
      moves: { GO: {} },
      chart: {
        initial,
        states: { waiting: { on: { GO: 'first' } }, first: { always: 'second' }, second: { always: 'first' } },
      },
    });
    const { detail, trace } = resultOf(await check(game), 'moves-settle');
    expect(detail).toContain('first: always -> second');
    expect(detail).toContain('second: always -> first');
    expect(trace.moves).toHaveLength(length);
  });

  test('a ruling that guards only an always transition shows in the trace and the coverage', async () => {
    const readings = { 'at-two': ({ table }) => table.n.value === 2, never: () => false };
    const rule = ruling({ question: 'When?', clauses: [], default: 'at-two', why: '', readings, meanings: {} });
    const game = counting({
      on: { INC: { actions: 'add' } },
      playing: { always: { guard: 'endsWhen', target: 'over' } },
      rulings: { endsWhen: rule, unused: rule },
      claims: { ends: sometimes('It ends.', ({ isOver }) => isOver) },
      finishing: 'certain',
    });
    const run = await check(game);
    const { steps } = replay(game, resultOf(run, 'ends').trace);
    expect(steps.map(({ rulings }) => rulings)).toEqual([[], ['ends-when=at-two']]);
    expect(run.coverage).toEqual({ transitionsNeverTaken: [], rulingsNeverConsulted: ['unused'] });
    const never = await checkScope(game, { ...request, rulings: { 'ends-when': 'never' } }, options);
    expect(never.coverage.transitionsNeverTaken).toEqual(['playing: always [endsWhen] -> over']);
  });

  test('a move that the statechart handles and the game does not list is a spec error that names it', async () => {
    const game = toy({
      moves: { GO: {} },
      chart: { on: { GO: { actions: 'nothing' }, JUMP: { actions: 'nothing' } } },
      actions: { nothing() {} },
    });
    await expect(check(game)).rejects.toThrow(/handles the move JUMP/);
  });

  test('a history state is refused by name', async () => {
    const inner = { initial: 'a', states: { a: {}, back: { type: 'history' } }, on: { GO: '.back' } };
    const game = toy({ moves: { GO: {} }, chart: { initial: 'inner', states: { inner } } });
    await expect(check(game)).rejects.toThrow(/a history state in inner\.back/);
  });

  let calls = 0;
  const ending = { INC: { guard: 'mayAdd', actions: 'add' }, END: 'over' };
  const below = ({ table }) => table.n.value < 3;
  test.for([
    ['a guard that calls Math.random()', { guards: { mayAdd: (scene) => below(scene) && Math.random() < 2 } }],
    [
      'an action that calls Math.random()',
      { actions: { add: ({ table }) => table.n.set(Math.floor(Math.random() * 3)) } },
    ],
    ['a choice that calls Math.random()', { moves: { INC: { choose: () => oneOf([Math.random() < 2]) } } }],
    ['a guard that keeps outside state', { guards: { mayAdd: (scene) => below(scene) && ++calls % 3 > 0 } }],
    ['an action that keeps outside state', { actions: { add: ({ table }) => table.n.set(++calls % 3) } }],
    ['a guard that answers yes only once', { guards: { mayAdd: () => ++calls === 1 } }],
  ])('%s is reported as not repeatable', async ([, rules]) => {
    calls = 0;
    const game = counting({ on: ending, ...rules, guards: { mayAdd: below, ...rules.guards } });
    await expect(check(game)).rejects.toThrow(/not repeatable/);
  });

  test('a game that can cycle is found, with its loop', async () => {
    const flip = ({ table }) => table.n.set(1 - table.n.value);
    const game = counting({ on: { FLIP: { actions: 'flip' }, END: 'over' }, actions: { flip }, finishing: 'certain' });
    const run = await check(game);
    expect(resultOf(run, 'every-game-ends').trace).toMatchObject({
      loopFrom: 0,
      moves: [{ type: 'FLIP' }, { type: 'FLIP' }],
    });
    expect(resultOf(run, 'can-always-finish').verdict).not.toBe('violated');
  });

  test.for([
    ['a dead end', {}, 'violated'],
    ['an endless loop', { on: { GO: { target: 'trap', reenter: true } } }, expect.not.stringMatching('violated')],
  ])('paths that merge before %s are found', async ([, trap, stuck]) => {
    const states = {
      start: { on: { GO: 'left', STRAY: 'right' } },
      left: { on: { GO: 'merged', STRAY: 'over' } },
      right: { on: { GO: 'merged', STRAY: 'over' } },
      merged: { on: { GO: 'trap' } },
      trap,
      over: OVER,
    };
    const run = await check(
      toy({ moves: { GO: {}, STRAY: {} }, chart: { initial: 'start', states }, finishing: 'possible' }),
    );
    expect(resultOf(run, 'can-always-finish').verdict).toBe('violated');
    expect(resultOf(run, 'no-stuck-state').verdict).toEqual(stuck);
  });
});

describe.for(SEARCHES)('by %s', ([, request, options]) => {
  const check = (game) => checkScope(game, request, options);

  test('a refused move is no self-loop', async () => {
    const run = await check(counting({ on: { INC: { guard: 'isZero', actions: 'add' } }, finishing: 'certain' }));
    expect(run).toMatchObject({ states: 2, transitions: 1 });
    expect(typesOf(resultOf(run, 'no-stuck-state').trace.moves)).toEqual(['INC']);
    expect(resultOf(run, 'every-game-ends').verdict).toBe('holds');
  });

  test('one of two simultaneous bids does not finish the game', async () => {
    const bidder = (seat) => ({
      meta: { seat },
      initial: 'thinking',
      states: { thinking: { on: { BID: 'done' } }, done: OVER },
    });
    const game = toy({
      seats: ['P1', 'P2'],
      moves: { BID: {} },
      chart: {
        initial: 'bidding',
        states: { bidding: { type: 'parallel', states: { P1: bidder(0), P2: bidder(1) }, onDone: 'over' }, over: OVER },
      },
      claims: { ends: sometimes('It ends.', ({ isOver }) => isOver) },
      finishing: 'certain',
    });
    const run = await check(game);
    expect(run).toMatchObject({ states: 4, transitions: 4, statesByDepth: [1, 2, 1] });
    expect(resultOf(run, 'ends').trace.moves).toHaveLength(2);
  });

  test('the same hand reached in two orders is one state, and the same pile is two', async () => {
    expect((await check(drawing('bag'))).statesByDepth).toEqual([1, 3, 3, 1]);
    expect((await check(drawing('pile'))).statesByDepth).toEqual([1, 3, 6, 6]);
  });
});

describe('chance', () => {
  const dealWith = (seed) => {
    const game = drawing('pile');
    const { moves } = new Player(new Model(game, resolveSettings(game)), []).playRandom(dieFor(seed));
    return moves.map(({ outcome }) => outcome).join('');
  };

  test('one seed gives one game, and many seeds give every order', () => {
    const deals = Array.from({ length: 40 }, (_, seed) => dealWith(seed));
    expect(dealWith(7)).toBe(deals[7]);
    expect([...new Set(deals)].sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
  });

  test('a sampled check repeats under one seed, and not under another', async () => {
    const game = counting({ max: 99, on: { INC: { actions: 'add' }, END: 'over' } });
    const movesUnder = async (seed) => (await checkScope(game, {}, { seed, games: 200 })).transitions;
    expect(await movesUnder(5)).toBe(await movesUnder(5));
    expect(await movesUnder(5)).not.toBe(await movesUnder(6));
  });

  test('two dice show 7 one time in six', () => {
    const game = counting({ on: { ROLL: 'over' }, moves: { ROLL: { chance: () => dice(2, 6) } } });
    const referee = new Referee(game, resolveSettings(game));
    const rolls = referee.legalEvents(referee.start());
    expect(rolls.map(({ event }) => event.outcome)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
    expect(rolls.map(({ weight }) => weight)).toEqual([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
  });
});

describe('sampling', () => {
  test.for([1, 2, 3, 4, 5])('idle moves and one bad move shrink to the bad move, under seed %i', async (seed) => {
    const game = counting({
      on: { IDLE: { actions: 'nothing' }, BAD: { actions: 'add', target: 'over' } },
      moves: { IDLE: { choose: () => numberFrom(1, 60) } },
      claims: { zero: always('It stays 0.', ({ table }) => table.n.value === 0) },
    });
    expect(typesOf(resultOf(await checkScope(game, {}, { seed }), 'zero').trace.moves)).toEqual(['BAD']);
  });

  test('a fault 20 moves deep is found when one move in a hundred is legal', async () => {
    const game = counting({
      max: 20,
      on: { STEP: { guard: 'isRight', actions: 'add' } },
      playing: { always: { guard: 'isTop', target: 'over' } },
      moves: { STEP: { choose: () => numberFrom(0, 99) } },
      guards: { isRight: ({ table, choice }) => choice === (table.n.value * 37) % 100 },
      claims: { short: always('It stays below 20.', ({ table }) => table.n.value < 20) },
    });
    expect(resultOf(await checkScope(game, {}, { games: 1 }), 'short').trace.moves).toHaveLength(20);
  });

  test('a game that is cut off is not taken to have ended', async () => {
    const game = counting({
      max: 20_100,
      on: { INC: { actions: 'add' } },
      playing: { always: { guard: 'isTop', target: 'over' } },
      finishing: 'certain',
    });
    const run = await checkScope(game, {}, { games: 1 });
    expect(resultOf(run, 'every-game-ends').verdict).toBe('unfinished');
    expect(resultOf(run, 'can-always-finish').verdict).toBe('sampled');
  });
});
