import { describe, expect, test } from 'vitest';
import { compareSides, compareWinners } from '../../engine/compare/compare.ts';
import { disputesOver, judgeDispute } from '../../engine/compare/dispute.ts';
import { Referee } from '../../engine/model/referee.ts';
import { resolveSettings } from '../../engine/model/settings.ts';
import { replay } from '../../engine/replay/replay.ts';
import { viewOf } from '../../engine/views/view.ts';
import { doubledore } from '../../games/doubledore.ts';
import { everyReading, withBug } from '../support/games.ts';
import { race } from '../support/race.ts';

const game = race();
const side = (rulings = {}, request = {}, of = game) => ({
  game: of,
  settings: resolveSettings(of, { scope: 'tiny', rulings, ...request }),
});
const against = (rulings, options) => compareSides([side(), side(rulings)], options);
const choicesOf = ({ moves }) => moves.map(({ choice }) => choice);

describe('two readings of a race to five', () => {
  test('a move that only one allows is found after the fewest moves', async () => {
    const { trace, differences, method, complete } = await against({ 'may-step': 'single-from-three' });
    expect({ method, complete }).toEqual({ method: 'search', complete: true });
    expect(choicesOf(trace)).toEqual([1, 2]);
    expect(differences.map(({ aspect, text, values }) => [aspect, text, values])).toEqual([
      ['move', 'Ann adds 2 and tosses heads', [true, false]],
      ['move', 'Ann adds 2 and tosses tails', [true, false]],
    ]);
  });

  test('a move that only the second allows is found too', async () => {
    const { differences } = await compareSides([side({ 'may-step': 'single-at-start' }), side()]);
    expect(differences[0]).toMatchObject({ move: { choice: 2 }, values: [false, true] });
  });

  test('chances differ when their ratios do', async () => {
    const { trace, differences } = await against({ coin: 'bent-at-four' });
    expect(choicesOf(trace)).toEqual([2, 2]);
    expect(differences).toHaveLength(4);
    expect(differences[0].values).toEqual([
      { weight: 1, total: 2 },
      { weight: 2, total: 3 },
    ]);
  });

  // Totals of 0, 1, 2, 3 and 4 have 1, 1, 2, 2 and 2 seats in turn, and either seat can win on 5 or on 6.
  test.each([{ coin: 'scaled' }, { 'may-step': 'alike' }, { mark: 'note' }, { mark: 'secret' }])(
    'nothing that players can see differs under %o',
    async (rulings) => {
      expect(await against(rulings)).toMatchObject({ differs: false, complete: true, states: 12 });
    },
  );

  test.each([
    [{ mark: 'lamp' }, 1, { aspect: 'table', zone: 'lamp', values: [false, true] }],
    [{ sight: 'covered' }, 1, { aspect: 'sight', zone: 'total', values: ['all', 'nobody'] }],
    [{ victor: 'rival' }, 3, { aspect: 'result', values: [{ winners: [0] }, { winners: [1] }] }],
    [{ stride: 'huge-from-two' }, 2, { aspect: 'fault', values: [null, expect.stringContaining('total would be 11')] }],
  ])('%o shows after %i moves', async (rulings, length, difference) => {
    const { trace, differences } = await against(rulings);
    expect(trace.moves).toHaveLength(length);
    expect(differences).toMatchObject([difference]);
  });

  test('another number of seats shows at once', async () => {
    const { trace, differences } = await compareSides([side(), side({}, { dials: { players: 3 } })]);
    expect([trace.moves, differences[0].aspect]).toEqual([[], 'seats']);
  });

  test.each([
    [{ depth: 2 }, 'depth-limit'],
    [{ maxStates: 4 }, 'state-limit'],
    [{ signal: AbortSignal.abort() }, 'interrupted'],
  ])('a search cut short by %o is not complete', async (options, stopped) => {
    expect(await against({ victor: 'rival' }, options)).toMatchObject({ differs: false, complete: false, stopped });
  });

  test('a move that neither side can complete leaves the comparison unfinished', async () => {
    const broken = { stride: 'huge-from-two' };
    const comparison = await compareSides([side(broken), side({ ...broken, mark: 'note' })]);
    expect(comparison).toMatchObject({ differs: false, complete: false, stopped: 'fault' });
  });

  test('a difference that tiny lacks is sampled at the printed size, and shrunk', async () => {
    const [dispute] = disputesOver(game, {}, 'may-step', ['single-from-twenty']);
    const { runs, trace, method } = await judgeDispute(game, dispute);
    expect(runs.map(({ scope, differs }) => [scope, differs])).toEqual([
      ['tiny', false],
      ['printed', true],
    ]);
    expect(method).toBe('sample');
    expect([20, 21]).toContain(choicesOf(trace).reduce((sum, step) => sum + step));
    expect(trace.moves.length).toBeLessThanOrEqual(11);
  });
});

test('from a position, the printed size is searched before it is sampled', async () => {
  const from = { state: 'playing', table: { total: 17, turn: 'Bob' } };
  const [first, second] = [{}, { 'may-step': 'single-from-twenty' }].map((rulings) =>
    side(rulings, { scope: 'printed', from }),
  );
  const { method, trace } = await compareSides([first, second]);
  expect([method, choicesOf(trace), trace.from]).toEqual(['search', [1, 2], from]);
});

describe('two revisions', () => {
  const names = { playing: 'racing', won: 'home', STEP: 'ADD', total: 'sum' };

  test.each([
    ['renamed states, moves and zones', { names }],
    ['a new zone that stays unused', { extra: (zone) => ({ spare: zone.counter({ max: 2 ** 29, seenBy: 'all' }) }) }],
    ['choices listed in another order, and twice', { steps: [2, 1, 2] }],
  ])('play alike with %s', async (_, edit) => {
    for (const scope of ['tiny', 'printed']) {
      const sides = [side({}, { scope }), side({}, { scope }, race(edit))];
      expect(await compareSides(sides, { games: 20 })).toMatchObject({ differs: false, complete: true });
    }
  });

  test('a change is seen through a rename, and each side can replay its own trace', async () => {
    const renamed = race({ names });
    const { traces } = await compareSides([side(), side({ victor: 'nobody' }, {}, renamed)]);
    expect(replay(game, traces[0]).result).toEqual({ ending: 'won', winners: [0] });
    expect(replay(renamed, traces[1]).result).toEqual({ ending: 'home', winners: [] });
  });

  test('an edited action is seen in the order of a pile', async () => {
    const edited = withBug(doubledore, {
      actions: {
        sendSpellAndMonster({ me, rival, choice }) {
          me.monster.sendAll(rival.discard);
          me.book.send(choice, rival.discard);
        },
      },
    });
    const { differences } = await compareSides([side({}, {}, doubledore), side({}, {}, edited)]);
    expect(differences).toMatchObject([{ aspect: 'table', zone: 'P2.discard' }]);
    expect(differences[0].values[1]).toEqual(differences[0].values[0].toReversed());
  });
});

describe('whether the choice can change who wins', () => {
  const winnersUnder = (rulings, request) => compareWinners([side({}, request), side(rulings, request)]);

  test('yes, when the same game has another winner', async () => {
    const { answer, upset } = await winnersUnder({ victor: 'rival' });
    expect([answer, upset.shared]).toEqual(['yes', 3]);
    expect(upset.traces.map((trace) => replay(game, trace).result.winners)).toEqual([[0], [1]]);
  });

  test('yes, when one side jams', async () => {
    const { upset } = await winnersUnder({ 'may-step': 'none-at-four' });
    expect(upset.results).toEqual([{ ending: 'won', winners: [0] }, null]);
  });

  test('yes, when a seat loses its last way to win', async () => {
    // At 3, Ann wins by adding 2. If she must add 1, Bob wins.
    const { upset } = await winnersUnder({ 'may-step': 'single-from-three' });
    expect(choicesOf(upset.traces[0])).toEqual([1, 2]);
    expect(upset.prospects.map(({ seats }) => seats)).toEqual([[0, 1], [1]]);
  });

  test.each([
    [{ mark: 'lamp' }, 'tiny', 'no'],
    [{ 'may-step': 'single-at-start' }, 'tiny', 'odds-at-most'],
    [{ mark: 'lamp' }, 'printed', 'unseen'],
  ])('%o in %s: %s', async (rulings, scope, answer) => {
    expect((await winnersUnder(rulings, { scope })).answer).toBe(answer);
  });
});

/** The fewest moves after which the seats' views or the moves differ, found with XState and JSON alone. */
function partingDepth(sides, limit) {
  const referees = sides.map((own) => new Referee(own.game, own.settings));
  const look = (referee, snapshot) => {
    const legal = referee.legalEvents(snapshot);
    const total = ({ type, seat, choice }) =>
      legal
        .filter(({ event }) => event.type === type && event.seat === seat && event.choice === choice)
        .reduce((sum, { weight }) => sum + weight, 0);
    referee.show(snapshot);
    const zones = viewOf(referee, 0).zones.filter(({ name }) => !/turn|countsSock|surplus/.test(name));
    return JSON.stringify([referee.result, zones, legal.map(({ event, weight }) => [event, weight / total(event)])]);
  };
  let layer = [referees.map((referee) => referee.start())];
  for (let depth = 0; depth <= limit; depth++) {
    if (layer.some(([first, second]) => look(referees[0], first) !== look(referees[1], second))) return depth;
    if (depth === limit) break;
    const next = layer.flatMap((pair) =>
      referees[0].legalEvents(pair[0]).map(({ event }) => pair.map((from, at) => referees[at].play(from, event))),
    );
    layer = [
      ...new Map(next.map((pair) => [JSON.stringify(pair.map((own) => [own.value, own.context])), pair])).values(),
    ];
  }
  return undefined;
}

test.each(everyReading(doubledore).slice(1))('Doubledore under %s parts where XState says', async (_, rulings) => {
  const sides = [side({}, {}, doubledore), side(rulings, {}, doubledore)];
  const { trace } = await compareSides(sides, { depth: 5 });
  expect(trace?.moves.length).toBe(partingDepth(sides, 5));
});
