import { describe, expect, test } from 'vitest';
import { legalMoves } from '../engine/check/secrets/outlook.ts';
import { Model } from '../engine/model/model.ts';
import { pickChoice, playWithChance } from '../engine/model/random-play.ts';
import { Referee } from '../engine/model/referee.ts';
import { resolveSettings } from '../engine/model/settings.ts';
import { Narrator } from '../engine/replay/narrator.ts';
import { dieFor } from '../engine/simulate/seeds.ts';
import { cites, oneOf, topOf } from '../engine/spec/index.ts';
import { viewOf } from '../engine/views/view.ts';
import { ViewKeys } from '../engine/views/view-keys.ts';
import config from '../rules-lawyer.config.ts';
import { OPEN, toy } from './support/toys.ts';

/** P2 draws twice and lays a card face down, and a spec that is careless of secrets tells all of it. */
const careless = toy({
  seats: ['P1', 'P2'],
  cards: { ace: 1, two: 1, six: 1 },
  eachSeat: (zone) => ({ hand: zone.bag({ seenBy: 'owner' }) }),
  shared(zone) {
    const isShown = zone.marker([false, true], OPEN);
    const seenBy = () => (isShown.value ? 'all' : 'nobody');
    const laid = zone.pile({ seenBy });
    return { isShown, laid, aces: zone.counter({ max: 1, seenBy }), deck: zone.pile({ shuffles: 1 }) };
  },
  moves: {
    DRAW: {
      by: ({ seats }) => seats[1],
      chance: ({ table }) => topOf(table.deck),
      tell: ({ outcome }) => `P2 draws ${outcome.name}`,
    },
    LAY: {
      by: ({ seats }) => seats[1],
      choose: ({ me }) => oneOf(me.hand),
      tell: ({ choice }) => `P2 lays ${choice.name}`,
    },
    SHOW: { by: ({ seats }) => seats[0] },
  },
  guards: { isAce: ({ choice }) => choice.name === 'ace' },
  actions: {
    shuffle({ table, cards }) {
      for (const card of cards) table.deck.put(card);
      table.deck.shuffleInto(table.deck);
    },
    draw: ({ table, me, outcome }) => table.deck.send(outcome, me.hand),
    lay: ({ table, me, choice }) => me.hand.send(choice, table.laid, choice.name === 'ace' ? 'trump' : 'plain'),
    countAce: ({ table }) => table.aces.add(1),
    show({ table }) {
      table.aces.set(0);
      table.isShown.set(true);
    },
  },
  chart: {
    initial: 'first',
    states: {
      first: { entry: 'shuffle', on: { DRAW: { actions: 'draw', target: 'second' } } },
      second: { on: { DRAW: { actions: 'draw', target: 'laying' } } },
      laying: {
        on: {
          LAY: [
            { guard: 'isAce', actions: ['lay', 'countAce'], target: 'showing', meta: cites('ACES') },
            { actions: 'lay', target: 'showing' },
          ],
        },
      },
      showing: { on: { SHOW: { actions: 'show', target: 'over' } } },
      over: { type: 'final' },
    },
  },
});

const deal = (first, second) => [
  { type: 'DRAW', seat: 1, outcome: first },
  { type: 'DRAW', seat: 1, outcome: second },
  { type: 'LAY', seat: 1, choice: first },
];

/** All that a viewer is given after each move. */
function experience(viewer, moves) {
  const referee = new Referee(careless, resolveSettings(careless));
  const narrator = new Narrator(referee, viewer);
  let snapshot = referee.start();
  return moves.map((event) => {
    const played = narrator.play(snapshot, event);
    snapshot = played.snapshot;
    const legal = referee.legalEvents(snapshot).filter(({ event }) => event.seat === viewer);
    return { log: played.telling, view: viewOf(referee, viewer), legal };
  });
}

test("a seat's view, legal moves and log are the same in deals that differ only in the rival's secrets", () => {
  const seen = experience(0, deal('ace', 'two'));
  expect(experience(0, deal('six', 'ace'))).toEqual(seen);
  expect(seen[2].log).toEqual({
    text: 'P2: LAY, face down',
    changes: ['1 card: P2.hand -> laid'],
    clauses: [],
    rulings: [],
  });
});

test('the owner and the referee are told what the rival is not', () => {
  expect(experience(1, deal('ace', 'two')).map(({ log }) => log.text)).toEqual([
    'P2 draws ace',
    'P2 draws two',
    'P2 lays ace',
  ]);
  expect(experience(undefined, deal('ace', 'two'))[2].log).toMatchObject({
    changes: ['ace: P2.hand -> laid (trump)', 'aces: 0 -> 1'],
    clauses: ['ACES'],
  });
});

test('a zone that is turned up shows what it holds, and not what it held', () => {
  const { log } = experience(0, [...deal('ace', 'two'), { type: 'SHOW', seat: 0 }])[3];
  expect(log.changes).toEqual(['isShown: no -> yes', 'laid is turned up: ace', 'aces is turned up: 0']);
});

test('a view gives the size of every card zone, the contents of those in sight, and nothing of a shuffle', () => {
  const zonesFor = (seat) =>
    Object.fromEntries(experience(seat, deal('ace', 'two'))[2].view.zones.map((zone) => [zone.name, zone]));
  expect(zonesFor(0)['P2.hand']).toMatchObject({ isSeen: false, size: 1, cards: [null] });
  expect(zonesFor(1)['P2.hand']).toMatchObject({ isSeen: true, cards: ['two'] });
  expect(zonesFor(0).aces).not.toHaveProperty('value');
  expect(zonesFor(undefined).deck.cards).toEqual([null]);
  expect(JSON.stringify(zonesFor(undefined))).not.toContain('six');
});

describe.for([careless, ...config.games])('$title', (game) => {
  const scopes = ['tiny', 'printed'].filter((scope) => game.machine.table.scopes[scope]);

  test.for(scopes)('two views of %s have the same key exactly when they are equal', (scope) => {
    const model = new Model(game, resolveSettings(game, { scope }));
    const keys = new ViewKeys(model);
    const pairs = new Set();
    for (let seed = 0; seed < 40; seed++) {
      const die = dieFor(seed);
      model.start();
      for (let moves = 0; moves < 40 && legalMoves(model).length > 0; moves++) {
        playWithChance(model, pickChoice(model.legalChoices(), die), die);
        model.commit();
        keys.update();
        for (const seat of model.scenes.keys())
          pairs.add(`${keys.words.slice(2 * seat, 2 * seat + 2)}\n${JSON.stringify(viewOf(model, seat))}`);
      }
    }
    const distinct = (part) => new Set([...pairs].map((pair) => pair.split('\n')[part])).size;
    expect(pairs.size).toBeGreaterThan(10);
    expect([distinct(0), distinct(1)]).toEqual([pairs.size, pairs.size]);
  });

  test('moves by others that leave a seat the same view have the same line in its log', () => {
    const referee = new Referee(game, resolveSettings(game, { scope: 'tiny' }));
    const narrator = new Narrator(referee, 0);
    const leaks = [];
    for (let seed = 0; seed < 4; seed++) {
      const die = dieFor(seed);
      let snapshot = referee.start();
      for (let moves = 0; moves < 25 && snapshot.status === 'active'; moves++) {
        const legal = referee.legalEvents(snapshot).map(({ event }) => event);
        const logs = new Map();
        for (const event of legal.filter(({ seat }) => seat !== 0)) {
          const log = JSON.stringify(narrator.play(snapshot, event).telling);
          // A roll of the dice is public, though it may leave no mark on the table.
          const roll = typeof event.outcome === 'number' && event.outcome;
          const key = JSON.stringify([event.type, event.seat, roll, viewOf(referee, 0)]);
          if ((logs.get(key) ?? log) !== log) leaks.push([logs.get(key), log]);
          logs.set(key, log);
        }
        snapshot = referee.play(snapshot, legal[die(legal.length)]);
      }
    }
    expect(leaks).toEqual([]);
  });
});
