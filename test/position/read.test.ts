import { describe, expect, test } from 'vitest';
import { parsePosition } from '../../engine/files/position-file.ts';
import { surveyPosition } from '../../engine/position/survey.ts';
import { InputError } from '../../engine/spec/index.ts';
import { darkCults } from '../../games/dark-cults.ts';
import { doodleDuel } from '../../games/doodle-duel.ts';
import { doubledore } from '../../games/doubledore.ts';
import { dungeonDaycare } from '../../games/dungeon-daycare.ts';
import config from '../../rules-lawyer.config.ts';
import { sampleText } from '../support/positions.ts';

const read = (game, text, request) => parsePosition(game, text, 'table.yaml', request);
const tableOf = (game, text, request) => read(game, text, request).settings.from.table;
const stateOf = (game, text, request) => surveyPosition(game, read(game, text, request).settings).state;
const unhelped = (game) => ({ ...game, positions: undefined });

describe('unnamed cards', () => {
  test('fill the unseen places, and the rest go to the stock', () => {
    const { settings, notes } = read(doubledore, sampleText(doubledore));
    const { table } = settings.from;
    expect(settings.scope).toBe('printed');
    expect(table['P1.book']).toEqual(['sock A♠', 'spell 7', 'spell 9']);
    expect([table['P1.dungeon'].length, table.centre.length, table['?centre'].length]).toEqual([6, 29, 43]);
    expect(notes).toEqual([
      '43 unnamed cards went to P1.dungeon (6), P2.dungeon (8), centre (29), shuffled and unseen.',
    ]);
  });

  test('go out of play when the stock has no room, and the guess is told', () => {
    const { settings, notes } = read(darkCults, 'table: { line: [start], deck: 3 unseen }');
    expect(settings.from.table.graveyard).toHaveLength(87);
    expect(notes.join()).toMatch(/3 unnamed cards went to deck.* is a guess: .*87 unnamed cards went to graveyard/);
  });

  test('go to the zone that says rest', () => {
    const table = tableOf(doubledore, 'table: { centre: [], P1.dungeon: [KH, rest], P2.dungeon: 2 }');
    expect(table['P1.dungeon']).toEqual(['monster K', ...Array(49).fill('?centre')]);
  });

  test("are of the right kind and owner, and stay in their owner's deck", () => {
    const table = tableOf(doodleDuel, 'state: prep\ntable: { P1: { bank: 3, trophies: 1, hand: 1 }, P2.hand: 1 }');
    expect(table['P1.bank']).toEqual(Array(3).fill('P1 Doodle'));
    expect(table['P1.trophies']).toEqual(['P2 Character']);
    expect(table['P1.boss.character']).toEqual(['P1 Character']);
    expect([table['P1.deck'].length, table['P2.deck'].length]).toEqual([47, 49]);
  });

  test('stay out of a pile whose cards are given as shuffled', () => {
    const table = tableOf(dungeonDaycare, 'table: { P1: { hand: imp, deck: { shuffled: [troll, blob x2] } } }');
    expect(table['P1.deck']).toEqual(Array(3).fill('?P1.deck'));
    expect(table['?P1.deck']).toEqual(['blob', 'blob', 'troll']);
  });
});

test.for([
  'table: { P1.book: [7S, 9C], P1.dungeon: 2 unseen }',
  'Table:\r\n  p1:\r\n    BOOK: 7s, 9c \r\n    dungeon: 2\r\n',
  'table: { P1 book: 7♤ 9♣️, P1 dungeon: ["?", Unknown] }',
  'table: { P1.book: [7 of Spades, spell  9], P1.dungeon: unseen x2, P1.discard: none, P2: }',
  '\uFEFF{ "format": "1", "table": { "P1": { "book": "7♣; 9♠", "dungeon": "2 cards", "is-out": "No" } } }',
])('%j is the same position', (text) => {
  expect(tableOf(doubledore, text)).toEqual(
    tableOf(doubledore, 'table: { P1.book: [spell 7, spell 9], P1.dungeon: [unseen, unseen] }'),
  );
});

describe('where play stands', () => {
  test.for([
    ['P1.fighting, P2.flipping', doubledore],
    ['choosing', darkCults],
    ['defending', doodleDuel],
    ['choosing', dungeonDaycare],
  ])('is %s in a sample', ([state, game]) => expect(stateOf(game, sampleText(game))).toBe(state));

  test('follows from the table under each reading', () => {
    const text = 'table: { P1: { book: 2S 3S 4S 5S 6S 7S, monster: KH }, P2.book: 2C }';
    const rulings = { 'overflow-timing': 'after-fight' };
    expect(stateOf(doubledore, text)).toBe('P1.trimming, P2.flipping');
    expect(stateOf(doubledore, text, { rulings })).toBe('P1.fighting, P2.flipping');
  });

  test('is inferred with no help from the game, where only one state waits for a move', () => {
    expect(stateOf(unhelped(doodleDuel), 'state: setUp\ntable: {}')).toBe('choosingBosses');
  });

  test('is asked for, with the choices, where several do', () => {
    expect(() => read(unhelped(darkCults), 'table: { line: start, Life.hand: end }')).toThrow(
      /does not show where play stands.*"state: drawing" \(as in: Life draws .*"state: choosing" \(as in: Life passes\)/,
    );
  });

  test('what the rules do before anyone moves is told', () => {
    expect(read(doubledore, 'table: { P1.dungeon: 1 }').notes[1]).toMatch(/3 cards: centre -> P2.dungeon/);
  });
});

test("flags override a file's settings", () => {
  const text = 'scope: tiny\ndials: { book limit: 3 }\nrulings: { ace-rank: high, pace: alternate }\ntable: {}';
  expect(read(doubledore, text, { rulings: { pace: 'free' } }).settings).toMatchObject({
    scope: 'tiny',
    dials: { 'book-limit': 3 },
    rulings: { 'ace-rank': 'high', pace: 'free' },
  });
});

test('a claim that another reading breaks rules a position out only under the defaults', () => {
  const text = 'table: { removed: AS }';
  expect(() => read(doubledore, text)).toThrow(/impossible: it breaks socks-survive.*other readings/);
  expect(read(doubledore, text, { rulings: { 'ace-rank': 'high' } }).notes.at(-1)).toMatch(/may be impossible/);
});

test.for([
  ['table: { P1.book: AS, P2.discard: A♠ }', /impossible: it has 2 of sock A♠ \(in P1.book, P2.discard\)/],
  ['table: { P1.book: 7H }', /impossible: P1.book never holds monster 7/],
  ['table: { P1.dungeon: 30, P2.dungeon: 30 }', /wants 60 unnamed cards .* only 52/],
  ['table: { centre: [] }', /no place for sock A♠, sock A♣, monster A x2/],
  ['table: { P1.monster: [7H, 8H] }', /has 2 cards, and holds at most 1/],
  ['table: { centre: 99999999999 unseen }', /holds at most 52/],
  ['state: P1.fighting\ntable: { P1.book: 7S }', /P1 is fighting, but faces no monster/],
  ['state: fighting\ntable: {}', /line 1: The state "fighting" could be P1.fighting or P2.fighting/],
  ['state: [P1.fighting, P1.flipping]\ntable: {}', /cannot stand in both/],
  ['state: P1.fiting\ntable: {}', /Unknown state "P1.fiting"/],
  ['table:\n  P1:\n    bok: []', /line 3: Unknown zone "P1.bok"/],
  ['table:\n  P1.book: [7S, 1S]', /line 2: Unknown card in P1.book "1S"/],
  ['table:\n  P1.book: 7S\n  p1: { book: 8S }', /line 3: P1.book is given twice/],
  ['table: { turn: P3 }', /Unknown value of turn "P3"/],
  ['table: { P1.dungeon: rest, centre: rest }', /Only one place can take the rest/],
  ['shuffles: { centre: [7S, 8S] }\ntable: { P1.dungeon: 1 unseen from centre }', /1 unseen places are left for the 2/],
  ['tabel: {}', /line 1: tabel: unknown key/],
  ['format: 2\ntable: {}', /reads only format 1/],
  ['game: dark-cults\ntable: {}', /a position for "dark-cults", not for doubledore/],
  ['table: { room.a1: [imp] }', /imp in room.a1.stack needs its owner/, dungeonDaycare],
  ['table: { P1.boss.hp: 301 }', /whole number from -1 to 300/, doodleDuel],
  ['state: finedEarly\ntable: { line: start, Life.hand: end }', /only under penalty-timing=on-draw/, darkCults],
  ['table: { line: [start, end] }', /breaks line-in-sequence/, darkCults],
])('%j is refused', ([text, reason, game = doubledore]) => {
  expect(() => read(game, text)).toThrow(InputError);
  expect(() => read(game, text)).toThrow(reason);
});

test.for(config.games)('$title has words only for guards that it has', ({ positions, machine }) => {
  expect(Object.keys(machine.guards)).toEqual(expect.arrayContaining(Object.keys(positions.objections)));
});
