import fc from 'fast-check';
import { not } from 'xstate';
import { checkScope } from '../../engine/check/check.ts';
import { resolveSettings } from '../../engine/model/settings.ts';
import { proveClaims } from '../../engine/prove/prove.ts';
import { claimsOf, forEach, oneOf, someOf, topOf } from '../../engine/spec/index.ts';
import { toy } from '../support/toys.ts';

const { always, conserved, eachOf, eachSeat, every, everyStep } = claimsOf();

// Each piece of a game is a function of three small numbers, so that fast-check can shrink it.
const BAGS = [({ me }) => me.hand, ({ rival }) => rival.hand, ({ table }) => table.bin];
const PILES = [({ table }) => table.left, ({ table }) => table.right];
const at = (list, index) => list[index % list.length];
const bag = (scene, index) => at(BAGS, index)(scene);
const pile = (scene, index) => at(PILES, index)(scene);
const zone = (scene, index) => at([...BAGS, ...PILES], index)(scene);
const anyZone = (scene, index) => (index % 6 === 5 ? scene.table.deck : zone(scene, index));
const card = ({ cards }, index) => at(cards, index);
const ifOther = (from, to, move) => from !== to && move(from, to);

const READS = [
  (s, a) => anyZone(s, a).isEmpty,
  (s, a, b) => anyZone(s, a).holdsAtLeast(b % 4),
  (s, a, b) => anyZone(s, a).size === b % 3,
  (s, a, b) => anyZone(s, a).has(card(s, b)),
  (s, a, b, c) => anyZone(s, a).count(card(s, b)) === c % 3,
  (s, a, b) => anyZone(s, a).some((other) => other !== card(s, b)),
  (s, a, b) => pile(s, a).topIs((other) => other !== card(s, b)),
  (s, a, b) => !pile(s, a).isEmpty && pile(s, a).top === card(s, b),
  (s, a, b, c) => pile(s, a).holdsAtLeast((c % 2) + 1) && pile(s, a).cardAt(c % 2) === card(s, b),
  (s, a) => s.table.deck.unseen === a % 3,
  (s, a) => s.table.score.atLeast((a % 4) - 1),
  (s, a) => s.table.score.value === (a % 4) - 1,
  (s, a) => s.table.flag.is(a % 3),
  (s, a) => s.table.flag.value > a % 2,
  (s) => s.table.turn.is(s.me),
];

const STEP_READS = [
  (s, a) => s.gained(anyZone(s, a)),
  (s, a) => s.lost(anyZone(s, a)),
  (s, a, b) => s.changeIn(anyZone(s, a)) === (b % 3) - 1,
  (s, a) => s.changeIn(s.table.score) === (a % 3) - 1,
  (s, a) => s.did(`act${a % 4}`),
  (s) => s.movedTwice('marked'),
  (s, a) => s.transfers.length === a % 4,
  (s, a, b) => s.transfers.some((transfer) => transfer.to === zone(s, a) && transfer.card === card(s, b)),
  (s, a) => s.choice === card(s, a) || s.outcome === card(s, a),
  (s, a) => s.me.index === a % 2,
  (s, a) => s.before.at(at(STATES, a)),
];

// None of these overflows, so that the search always finishes.
const DEEDS = [
  (s, a, b, c) => bag(s, a).has(card(s, c)) && bag(s, a).send(card(s, c), zone(s, b), 'marked'),
  (s, a, b) => ifOther(zone(s, a), zone(s, b), (from, to) => from.sendAll(to, 'marked')),
  (s, a, b) => !pile(s, a).isEmpty && pile(s, a).send(pile(s, a).top, zone(s, b)),
  (s, a, b, c) => !pile(s, a).isEmpty && pile(s, a).sendAt(0, zone(s, b), 'marked', at(['top', 'bottom'], c)),
  (s, a, b) => !pile(s, a).isEmpty && pile(s, a).sendAt(pile(s, a).size - 1, zone(s, b), 'marked'),
  (s, a, b, c) => ifOther(pile(s, a), zone(s, b), (from, to) => from.deal(c % 3, to)),
  (s, a, b, c) => ifOther(pile(s, a), zone(s, b), (from, to) => from.cut(c % 3, to)),
  (s, a, b) => ifOther(pile(s, a), zone(s, b), (from, to) => from.turnOver(to)),
  (s, a, b, c) =>
    ifOther(pile(s, a), zone(s, b), (from, to) =>
      from.sift((one) => (one === card(s, c) ? to : at([undefined, s.table.bin], a >> 1)), {
        spared: c >> 3,
        depth: at([1, undefined], c >> 1),
        how: 'marked',
      }),
    ),
  (s, a) => zone(s, a).shuffleInto(s.table.deck),
  (s, a, b, c) => c === 0 && bag(s, a).has(card(s, b)) && bag(s, a).take(card(s, b)),
  (s, a, b, c) => bag(s, a).has(card(s, c)) && [bag(s, a).take(card(s, c)), zone(s, b).put(card(s, c))],
  (s) => !s.table.score.atLeast(2) && s.table.score.add(1),
  (s) => s.table.score.atLeast(0) && s.table.score.subtract(1),
  (s, a) => s.table.score.set((a % 4) - 1),
  (s, a) => s.table.flag.set(a % 3),
  (s) => s.table.turn.set(s.rival),
];

const STATES = ['first', 'second'];
const MOVES = ['DRAW', 'PLAY', 'DUMP', 'WAIT'];
const small = fc.nat(11);
const piece = fc.tuple(fc.nat(239), small, small, small);
const run = (list, [which, ...numbers], scene) => at(list, which)(scene, ...numbers);
const signed = fc.tuple(piece, fc.boolean());
const reads = (list, [read, sign], scene) => run(list, read, scene) === sign;
const exactly = (length, item) => fc.array(item, { minLength: length, maxLength: length });

const recipes = fc.record({
  guards: exactly(4, signed),
  actions: exactly(4, fc.tuple(fc.array(piece, { minLength: 1, maxLength: 3 }), fc.boolean())),
  transitions: exactly(8, fc.tuple(small, small, small)),
  passing: exactly(4, small),
  claims: exactly(40, fc.tuple(small, signed, signed, signed)),
});

function claimOf([kind, first, second, third]) {
  const [[, a, b, c]] = first;
  if (kind === 0)
    return every(
      '',
      (s) => [anyZone({ ...s, me: s.seats[0], rival: s.seats[1] }, a)],
      (one, s) => one !== card(s, b),
    );
  if (kind === 1)
    return every(
      '',
      ({ table }) => [table.bin, table.left],
      (one, s) => one !== card(s, b) || s.table.flag.is(c % 3),
    );
  if (kind === 2) return always('', (s) => !s.at(at(STATES, a)) || !s.table.flag.is(b % 3));
  if (kind === 3)
    return eachOf(
      '',
      () => [first, second],
      (read, s) => reads(READS, read, s) || reads(READS, third, s),
    );
  if (kind < 5) return eachSeat('', (s) => reads(READS, first, s) || reads(READS, second, s));
  // Short of the rule itself, each is true only if what a move does follows from what it began on.
  const before = (s) => reads(READS, first, s.before);
  const after = (s) => reads(READS, kind < 9 ? [first[0], second[1]] : second, s);
  return everyStep(
    '',
    (s) => s.type !== at(MOVES, kind) || before(s) || after(s) || (kind % 3 > 0 && reads(STEP_READS, third, s)),
  );
}

export function gameOf({ guards, actions, transitions, passing, claims }) {
  const actionOf = ([deeds, isLoop]) => {
    const act = (scene, deed) => void run(DEEDS, deeds[deed], scene);
    const loop = forEach(() => [...deeds.keys()], act);
    return isLoop ? loop : (scene) => loop(scene);
  };
  const stateOf = (state) => ({
    on: Object.fromEntries(
      MOVES.map((type, index) => {
        const [guard, action, target] = transitions[state * 4 + index];
        const own = type === 'WAIT' ? [] : [type.toLowerCase()];
        const transition = {
          actions: [...own, `act${action % 4}`],
          target: at([...STATES, 'passing', 'nested'], target),
        };
        return [type, guard < 4 ? { ...transition, guard: `test${guard}` } : transition];
      }),
    ),
  });
  const [guard, action, other, target] = passing;
  return toy({
    seats: ['P1', 'P2'],
    cards: { a: 2, b: 1 },
    table: { turn: ({ turn }) => turn.value },
    eachSeat: (make) => ({ hand: make.bag() }),
    shared: (make, { seats }) => ({
      deck: make.pile({ shuffles: 1 }),
      left: make.pile(),
      right: make.pile(),
      bin: make.bag(),
      score: make.counter({ min: -1, max: 2 }),
      flag: make.marker([0, 1, 2]),
      turn: make.marker(seats),
    }),
    moves: {
      DRAW: { chance: ({ table }) => topOf(table.deck) },
      PLAY: { choose: ({ me }) => oneOf(me.hand) },
      DUMP: { choose: ({ me }) => someOf(me.hand, 1, 2) },
      WAIT: {},
    },
    guards: Object.fromEntries(guards.map((read, index) => [`test${index}`, (scene) => reads(READS, read, scene)])),
    actions: {
      ...Object.fromEntries(actions.map((deeds, index) => [`act${index}`, actionOf(deeds)])),
      setUp({ table, cards }) {
        for (const one of [cards[0], ...cards]) table.deck.put(one);
        table.deck.shuffleInto(table.deck);
      },
      draw: ({ me, table, outcome }) => table.deck.send(outcome, me.hand),
      play: ({ me, table, choice }) => me.hand.send(choice, table.left, 'marked'),
      dump({ me, table, choice }) {
        for (const one of choice) me.hand.send(one, table.bin);
      },
    },
    chart: {
      entry: 'setUp',
      initial: 'first',
      states: {
        first: stateOf(0),
        second: { ...stateOf(1), always: { guard: `test${other % 4}`, actions: `act${target % 4}`, target: 'first' } },
        passing: {
          always: [
            { guard: not(`test${guard % 4}`), actions: `act${action % 4}`, target: 'nested' },
            { target: 'second' },
          ],
        },
        // Its done event waits in XState's queue while the `always` transition is taken.
        nested: {
          type: 'parallel',
          states: {
            quick: { initial: 'done', states: { done: { type: 'final' } }, onDone: { actions: `act${other % 4}` } },
            slow: {
              initial: 'due',
              states: { due: { always: { actions: `act${guard % 4}`, target: 'done' } }, done: { type: 'final' } },
            },
          },
          onDone: { target: at(STATES, target) },
        },
      },
    },
    claims: {
      whole: conserved(''),
      ...Object.fromEntries(claims.map((claim, index) => [`claim${index}`, claimOf(claim)])),
    },
  });
}

/** Throws if a claim of a generated game is proved but false, and otherwise counts the claims by their two verdicts. */
export async function tallyGeneratedGames(numRuns, seed) {
  const tally = { proved: 0, violated: 0, missed: 0 };
  const property = fc.asyncProperty(recipes, async (recipe) => {
    const game = gameOf(recipe);
    const ids = Object.keys(game.invariants.claims);
    const search = await checkScope(game, { scope: 'tiny' }, { claims: ids });
    const proofs = await proveClaims(game, resolveSettings(game), ids, { maxCases: 20_000 });
    for (const { id, verdict } of search.claims) {
      const isProved = proofs.get(id)?.verdict === 'proved';
      if (verdict !== 'holds' && (isProved || verdict !== 'violated')) throw new Error(`${id} is ${verdict}`);
      tally[isProved ? 'proved' : verdict === 'holds' ? 'missed' : 'violated']++;
    }
  });
  await fc.assert(property, { numRuns, seed, endOnFailure: true });
  return tally;
}
