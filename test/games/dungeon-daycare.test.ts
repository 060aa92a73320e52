import { describe, expect, test } from 'vitest';
import { checkScope } from '../../engine/check/check.ts';
import { dungeonDaycare } from '../../games/dungeon-daycare.ts';
import { describeGame } from '../support/battery.ts';
import { checkClaim } from '../support/games.ts';
import {
  afterPlacing,
  BELL,
  choicesOf,
  move,
  pass,
  place,
  position,
  seatsToMove,
  under,
  zones,
} from './dungeon-daycare-positions.ts';

const inScope = (scope, id, reading, dials = {}) => ({ scope, dials, ...under(id, reading) });
const isSpider = ({ name }) => name === 'spider';
const losesApplicants = {
  actions: { enrol: ({ table, choice }) => table.applicants.take(choice) },
};
const answering = (answer, names) => Object.fromEntries(names.map((name) => [name, () => answer]));
const pushesForNothing = {
  guards: {
    ...answering(false, ['conditionFails', 'scares', 'forcesDiscard', 'skipsPlayer', 'reverses', 'sinks']),
    ...answering(true, ['hasEffectLeft', 'scatters', 'canPush']),
    mayPushThatWay: () => false,
  },
};

describeGame(dungeonDaycare, {
  tiny: { states: 4483, transitions: 6737 },
  breakers: [
    ['kids-conserved', {}, losesApplicants],
    ['top-score-wins', {}, { actions: { crownLeaders: () => {} } }],
    ['room-cleared', {}, { actions: { graduateAndBury: () => {} } }],
    ['markers-suffice', under('leftover-hand', 'keep-plus-five')],
    ['markers-suffice', { dials: { 'hand-size': 6, 'marker-count': 5, 'starting-deck': 6 } }],
    ['no-stuck-state', inScope('transfer', 'short-enrolment', 'exactly-one')],
    ['flees-once', inScope('scare', 'scare-timing', 'live')],
    ['flees-once', inScope('scare', 'chain', 'retrigger')],
    ['effect-is-due', {}, pushesForNothing],
    ['bell-pays-top-owner', inScope('scare', 'control', 'last-placer')],
    [
      'score-never-falls',
      inScope('push', 'destruction-price', 'pay-point', { 'communal-mix': 'voidling:6', grid: '1x1' }),
    ],
    ['score-never-falls', inScope('push', 'destruction-price', 'pay-debt')],
    ['everyone-passed', under('skip', 'counts-as-pass')],
    ['everyone-passed', inScope('turns', 'pass-run', 'count-passes')],
    ['clock-ticks', inScope('scare', 'runs-out', 'failed-draw')],
    ['ends-in-time', inScope('scare', 'runs-out', 'failed-draw')],
    ['can-always-finish', inScope('transfer', 'short-enrolment', 'exactly-one')],
    ['can-always-finish', inScope('lockout', 'empty-hand', 'skipped')],
    ['every-game-ends', under('empty-hand', 'skipped')],
    [
      'secrets-kept',
      { scope: 'flight', dials: { 'communal-mix': 'spider:2' } },
      { guards: { squareIsOpen: ({ rival }) => !rival.hand.some(isSpider) } },
    ],
  ],
});

describe('flees-once follows the physical kid', () => {
  const from = (table) => ({ state: { day: 'betweenTurns' }, table: zones(table) });
  const verdict = async (table, rulings = {}) =>
    (await checkClaim(dungeonDaycare, 'flees-once', { scope: 'scare', rulings, from: from(table) })).verdict;

  test('one blob runs to where another has run from', async () => {
    expect(await verdict({ a1: ['blob@P1'], a2: ['blob@P1'], 'P1.hand': ['dragonet'] })).toBe('holds');
  });

  test('under live, a blob lands under its twin, and the twin runs', async () => {
    const table = { a1: ['blob@P1'], a2: ['blob@P1'], 'P1.hand': ['dragonet'] };
    expect(await verdict(table, { 'scare-timing': 'live', landing: 'underneath' })).toBe('holds');
    expect(await verdict(table, { 'scare-timing': 'live' })).toBe('violated');
  });
});

test('under chain=retrigger, chains of scares run long but come to rest', async () => {
  const run = await checkScope(dungeonDaycare, inScope('scare', 'chain', 'retrigger'), { claims: ['every-game-ends'] });
  expect(run.claims).toMatchObject([{ verdict: 'holds' }]);
  expect(run.coverage.transitionsNeverTaken.join()).not.toMatch(/CARRY_ON|wakeStirredKid/);
});

describe('the worked examples', () => {
  test('1: the bell', () => {
    const table = { a1: ['blob@P2', 'imp@P2', 'goblin@P2', 'gorgon@P1'], c3: ['banshee@P2'], 'P2.hand': [] };
    expect(position({ ...table, communal: ['troll'] }).play(BELL).table).toMatchObject(
      zones({
        'P1.graduates': ['gorgon'],
        'P1.discard': ['blob', 'goblin', 'imp'],
        'P2.graduates': ['banshee'],
        'P2.discard': [],
        a1: [],
        c3: [],
      }),
    );
  });

  test('2: a scared kid hands the square to its owner', () => {
    const game = afterPlacing('banshee', 'b2', { b1: ['imp@P2'] });
    expect(game.table).toMatchObject(zones({ b1: [], b2: ['banshee@P1', 'imp@P2'] }));
    expect(game.play(pass(1), pass(0), BELL).table).toMatchObject({ 'P1.graduates': [], 'P2.graduates': ['imp'] });
  });

  test.for([
    [3, 'dragonet', 'a1', { c3: ['imp@P2'], c2: ['hellpup@P2'] }, {}, { c3: [], c2: ['imp@P2'], b2: ['hellpup@P2'] }],
    [
      4,
      'goblin',
      'b2',
      { b2: ['hellpup@P2', 'blob@P2', 'imp@P1'] },
      {},
      { b2: ['hellpup@P2', 'goblin@P1'], b3: ['blob@P2'], c2: ['imp@P1'] },
    ],
    [5, 'banshee', 'b2', { b1: ['goblin@P2'] }, {}, { b1: ['goblin@P2'], 'P2.discard': [] }],
    [5, 'banshee', 'b2', { b1: ['goblin@P2'] }, under('edge', 'home'), { b1: [], 'P2.discard': ['goblin'] }],
    [6, 'dragonet', 'b2', { a1: ['blob@P2'] }, {}, { a1: [], a2: ['blob@P2'], a3: [] }],
    [6, 'dragonet', 'b2', { a1: ['blob@P2'] }, under('scare-timing', 'live'), { a1: [], a2: [], a3: ['blob@P2'] }],
    [
      8,
      'voidling',
      'c3',
      { c3: ['blob@P2', 'imp@P1'], 'P1.graduates': ['imp', 'imp', 'troll'] },
      {},
      { c3: [], removed: ['blob', 'imp', 'voidling'], 'P1.graduates': ['imp', 'imp', 'troll'], 'P1.pointsPaid': 0 },
    ],
  ])('%i: %s on %s', ([, kid, square, table, request, expected]) => {
    expect(afterPlacing(kid, square, table, request).table).toMatchObject(zones(expected));
  });

  test('7: an ogre in the corner can only push east', () => {
    const game = afterPlacing('ogre', 'a1', { a1: ['blob@P2'], b1: ['imp@P2'] });
    expect(game.legal).toEqual([move('PUSH', 0, 'east')]);
    expect(game.play(move('PUSH', 0, 'east')).table).toMatchObject(
      zones({ a1: [], b1: ['imp@P2', 'blob@P2', 'ogre@P1'] }),
    );
  });

  test('9: a skipped turn is not a pass', () => {
    const game = afterPlacing('sandman', 'a1').play(pass(0));
    expect(seatsToMove(game)).toEqual([1]);
    expect(game.can(place('blob', 'a1', 1))).toBe(true);
    expect(game.play(pass(1)).legal).toEqual([BELL]);
  });

  test('10: enrolment', () => {
    const communal = ['imp', 'troll', 'spider', 'ogre', 'gorgon'];
    const game = position({ communal, 'P2.hand': [] }, { dials: { players: 3 } }).play(
      BELL,
      ...communal.map((outcome) => ({ type: 'REVEAL', outcome })),
    );
    expect(choicesOf(game, 'ENROL')).toHaveLength(5);
    game.play(move('ENROL', 1, 'imp'), move('ENROL', 2, 'troll'), move('ENROL', 0, 'ogre'));
    expect(game.table).toMatchObject({ removed: ['gorgon', 'spider'], first: 'P2', day: 2 });
    game.play(
      ...[
        [1, 'imp'],
        [2, 'troll'],
        [0, 'ogre'],
      ].map(([seat, outcome]) => ({ type: 'DRAW', seat, outcome })),
    );
    expect(game.play(pass(1), pass(2), pass(0), BELL).state).toBe('tie');
  });

  test('11: a top-up that empties the communal deck makes today the last', () => {
    const table = { 'P1.deck': ['blob', 'imp'], 'P1.discard': ['troll'], 'P1.toDraw': 5, communal: ['ogre', 'spider'] };
    const game = position(table, { state: { morning: 'drawing' } }).play(
      ...['blob', 'imp', 'troll'].map((outcome) => ({ type: 'DRAW', seat: 0, outcome })),
      ...['ogre', 'spider'].map((outcome) => ({ type: 'TOP_UP', seat: 0, outcome })),
    );
    expect(game.table).toMatchObject({ 'P1.hand': ['blob', 'spider', 'imp', 'troll', 'ogre'], communal: [] });
    expect(game.play(place('blob', 'a1'), pass(1), pass(0), BELL)).toMatchObject({
      state: 'most-graduates',
      table: { 'P1.wins': true, 'P2.wins': false },
    });
  });
});
