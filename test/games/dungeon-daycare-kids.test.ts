import { describe, expect, test } from 'vitest';
import { checkScope } from '../../engine/check/check.ts';
import { resolveSettings } from '../../engine/model/settings.ts';
import { dungeonDaycare } from '../../games/dungeon-daycare.ts';
import { ability } from '../../machines/dungeon-daycare/abilities.ts';
import { sheet } from '../../machines/dungeon-daycare/kids.ts';
import { actorFor, violatedIn } from '../support/games.ts';
import {
  afterPlacing,
  BELL,
  kid,
  move,
  pass,
  place,
  position,
  seatsToMove,
  zones,
} from './dungeon-daycare-positions.ts';

describe('the ability language', () => {
  test.for([
    ['', 'none'],
    [' None ', 'none'],
    ['Scare  Neighbors top ;skip self;', 'scare neighbours top; skip self'],
    ['destroy if alone\nlock fleeing', 'destroy if alone; lock fleeing'],
  ])('%j is %j', ([typed, standard]) => {
    expect(ability.parse(typed)).toBe(standard);
  });

  test.for([
    'scare',
    'scare others',
    'skip self twice',
    'lock placing if alone',
    'sink if on 0+',
    'none; sink',
    'constructor',
    'reverse;'.repeat(7),
  ])('%j is refused', (typed) => {
    expect(ability.parse(typed)).toBeUndefined();
  });

  test('every stand-in is in its standard spelling', () => {
    expect(sheet.rows.map((row) => ability.parse(row.ability))).toEqual(sheet.rows.map((row) => row.ability));
  });

  test('a kid that would move others twice is refused, on a sheet and at the deal', () => {
    const row = kid('yeti', 'scare row all; sink');
    expect(sheet.refuse(row, [row])).toEqual({
      column: 'ability',
      reason: expect.stringMatching(/"scare row all" and "sink"/),
    });
    expect(() => resolveSettings(dungeonDaycare, { sheet: [row] })).toThrow(/the ability of yeti is not valid/);
  });
});

describe('each effect', () => {
  const blobs = (count) => new Array(count).fill('blob@P2');

  test.for([
    ['scare beneath top', { b2: ['imp@P2', 'blob@P2'] }, { b2: ['imp@P2', 'yeti@P1'], b3: blobs(1) }],
    ['scare row all', { a2: blobs(2), b1: blobs(1) }, { a2: [], a3: blobs(2), b1: blobs(1) }],
    ['scare column top', { a2: blobs(1), b1: blobs(2) }, { a2: blobs(1), b1: blobs(1), b2: ['yeti@P1', 'blob@P2'] }],
    ['scare others top', { a1: ['spider@P2'], b1: blobs(1), c1: blobs(1) }, { b1: blobs(1), c2: blobs(1) }],
    ['scare others top', { c3: ['spider@P2'], c2: blobs(1) }, { c3: [], c2: ['blob@P2', 'spider@P2'] }],
    ['scare beneath all; destroy', { b2: ['hellpup@P2', 'blob@P2'] }, { b3: blobs(1), removed: ['hellpup', 'yeti'] }],
    ['destroy; sink', { b2: blobs(1) }, { b2: [], removed: ['blob', 'yeti'] }],
    ['sink if on 2+', { b2: blobs(1) }, { b2: ['blob@P2', 'yeti@P1'] }],
    ['sink if on 2+', { b2: blobs(2) }, { b2: ['yeti@P1', ...blobs(2)] }],
    ['destroy if alone', { b2: blobs(1) }, { removed: [] }],
    ['destroy if alone', {}, { removed: ['yeti'] }],
    ['skip self; skip self; skip previous', {}, { 'P1.skips': 2, 'P2.skips': 0, 'P3.skips': 1, turn: 'P2' }],
    ['reverse', {}, { turn: 'P3' }],
    ['reverse; skip next', {}, { turn: 'P2', direction: 'anticlockwise' }],
    ['discard previous; transfer', {}, { turn: 'P2' }],
  ])('%s, with %j', ([text, table, expected]) => {
    const game = afterPlacing('yeti', 'b2', table, { dials: { players: 3 }, kids: [kid('yeti', text)] });
    expect(game.table).toMatchObject(zones(expected));
  });

  test('the victim chooses a discard, and the rest of the ability follows', () => {
    const game = afterPlacing('yeti', 'a1', {}, { kids: [kid('yeti', 'discard self; discard next; transfer')] });
    game.play(move('DISCARD', 0, 'blob'), move('DISCARD', 1, 'blob'));
    expect(game.legal).toEqual([move('DECLINE', 0), move('TRANSFER', 0, 'blob')]);
    expect(game.play(move('TRANSFER', 0, 'blob')).table).toMatchObject({
      removed: ['blob'],
      'P2.discard': ['blob'],
    });
  });

  test('a push may enter a locked square', () => {
    const game = afterPlacing('wild-ogre', 'a1', { c1: ['gorgon@P2'] }).play(move('PUSH', 0, 'east'));
    expect(game.table).toMatchObject(zones({ b1: ['wild-ogre@P1'] }));
  });

  test('a player who has passed may place later', () => {
    const game = position({ 'P1.hand': ['imp'] }).play(pass(0), place('blob', 'a1', 1));
    expect(game.can(place('imp', 'a1'))).toBe(true);
  });
});

describe('the dials', () => {
  const dealt = (dials, scope?) => actorFor(dungeonDaycare, { scope, dials }).table;

  test('the stand-in decks are 8 and 30', () => {
    expect(['P1.deck', 'P3.deck', 'communal'].map((zone) => dealt({})[zone].length)).toEqual([8, 8, 30]);
  });

  test('starting-deck takes one of each starting kid first, and goes round again', () => {
    expect(dealt({ 'starting-deck': 3 })['?P1.deck']).toEqual(['blob', 'goblin', 'banshee']);
    expect(dealt({ 'starting-deck': 9 })['?P1.deck'].slice(0, 4)).toEqual(['blob', 'blob', 'blob', 'goblin']);
  });

  test('communal-mix changes the counts that it names', () => {
    expect(dealt({ 'communal-mix': 'Goblin: 2, imp:0' }, 'tiny')['?communal']).toEqual(['goblin', 'goblin', 'sandman']);
  });

  test('a grid is rows by columns', () => {
    const stacks = Object.keys(dealt({ grid: '2 × 4' })).filter((name) => name.endsWith('.stack'));
    expect([stacks.length, stacks.at(-1)]).toEqual([8, 'room.d2.stack']);
  });

  test.for([
    [{ grid: '3' }, /rows by columns/],
    [{ grid: '13x2' }, /from 1 to 12/],
    [{ 'communal-mix': 'goblin' }, /such as goblin:4/],
    [{ 'communal-mix': 'yeti:2' }, /names yeti, but its kids are blob/],
    [{ enrolment: 'off' }, /days needs a number/],
  ])('%j is refused', ([dials, message]) => {
    expect(() => dealt(dials)).toThrow(message);
  });

  test('the first playtest shares twelve kids evenly, and scores nothing', () => {
    const game = actorFor(dungeonDaycare, { scope: 'playtest-1' });
    while (game.legal[0].type === 'TOP_UP') game.play(game.legal[0]);
    expect(['P1', 'P2', 'P3'].map((seat) => game.table[`${seat}.hand`].length)).toEqual([4, 4, 4]);
    expect(seatsToMove(game)).toEqual([0]);
    game.play(place('banshee', 'a1'), pass(1), pass(2), pass(0), BELL);
    expect(game).toMatchObject({ state: 'tie', table: { 'P1.graduates': [], 'room.a1.stack': [] } });
  });

  test('the second playtest is four days with no enrolment', () => {
    const game = actorFor(dungeonDaycare, { scope: 'playtest-2', dials: { 'hand-size': 1 } });
    const played = [];
    for (let next = game.legal.at(-1); next; next = game.play(next).legal.at(-1)) played.push(next.type);
    expect(played.filter((type) => ['BELL', 'REVEAL'].includes(type))).toEqual(new Array(4).fill('BELL'));
  });
});

describe("a designer's sheet", () => {
  test('a scope deals those of its kids that the sheet has', async () => {
    const run = await checkScope(dungeonDaycare, {
      scope: 'tiny',
      sheet: sheet.rows.filter(({ name }) => name !== 'blob'),
    });
    expect([run.complete, violatedIn(run)]).toEqual([true, []]);
  });

  test('a scope is refused if the sheet has none of its kids', () => {
    expect(() => resolveSettings(dungeonDaycare, { scope: 'tiny', sheet: [kid('yeti', 'none')] })).toThrow(
      /no kid to deal/,
    );
  });

  test.for([
    ['sink', 'banshee'],
    ['transfer', 'imp'],
  ])('a kid that has %j is tried out beside the %s', ([text, companion]) => {
    const row = kid('yeti', text, { start: 0, communal: 9 });
    expect(sheet.trial(row, [...sheet.rows, row]).rows).toMatchObject([
      { name: 'yeti', start: 1, communal: 0 },
      { name: companion, start: 1, communal: 0 },
    ]);
  });
});
