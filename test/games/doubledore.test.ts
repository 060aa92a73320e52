import { describe, expect, test } from 'vitest';
import { doubledore } from '../../games/doubledore.ts';
import { describeGame } from '../support/battery.ts';
import { actorFor, checkClaim, withBug } from '../support/games.ts';

const under = (id, reading) => ({ rulings: { [id]: reading } });
const losesMonster = { actions: { sendMonster: ({ me }) => me.monster.isEmpty || me.monster.take(me.monster.top) } };

describeGame(doubledore, {
  tiny: { states: 22_460, transitions: 40_464 },
  breakers: [
    ['cards-conserved', {}, losesMonster],
    ['books-hold-spells', {}, { guards: { showsSpell: () => true } }],
    ['book-within-limit', under('overflow-timing', 'after-fight')],
    ['socks-survive', under('ace-rank', 'high')],
    ['socks-survive', under('overflow-destination', 'removed')],
    ['sock-winner-holds-socks', under('sock-location', 'any-own-pile')],
    ['sock-winner-holds-socks', under('sock-location', 'ever-held')],
    ['loser-has-no-spell', {}, { guards: { hasNoSpell: () => true } }],
    ['one-winner', under('loss-outcome', 'nobody-wins')],
    ['one-winner', under('loss-outcome', 'survivor-plays-on')],
    ['no-stuck-state', under('refill-trigger', 'after-monster-only')],
    ['no-stuck-state', under('short-centre', 'need-three')],
    ['no-stuck-state', under('loss-outcome', 'survivor-plays-on')],
    ['never-own-discard', under('overflow-destination', 'own-discard')],
    ['monster-crosses', under('send-order', 'monster-first')],
    ['cast-costs-unless-equal', {}, { guards: { isPerfect: () => false } }],
    ['removal-is-final', under('short-centre', 'recycle-removed')],
    ['can-always-finish', under('refill-trigger', 'after-monster-only')],
    ['can-always-finish', under('short-centre', 'need-three')],
    ['can-always-finish', under('loss-outcome', 'survivor-plays-on')],
    ['can-always-finish', { dials: { ranks: 1, 'dungeon-size': 1 } }],
  ],
});

test.for([
  ['lost', ({ me, table, choice }) => me.book.take(choice) ?? table, /has 1 of spell 2, and the game has 2/],
  ['doubled', ({ table, choice }) => table.removed.put(choice), /has 3 of spell 2/],
  [
    'swapped',
    ({ me, table, choice, cards }) => me.book.take(choice) ?? table.removed.put(cards[0]),
    /has 2 of sock A♠/,
  ],
])('card conservation catches a card that is %s', async ([, removeSpell, detail]) => {
  const result = await checkClaim(withBug(doubledore, { actions: { removeSpell } }), 'cards-conserved');
  expect(result).toMatchObject({ verdict: 'violated', detail: expect.stringMatching(detail) });
});

describe('the worked examples', () => {
  const flip = (outcome) => ({ type: 'FLIP', seat: 0, outcome });
  const cast = (choice) => ({ type: 'CAST', seat: 0, choice });
  const spells = (...ranks) => ranks.map((rank) => `spell ${rank}`);

  function position({ book = [], monster, dungeon = ['K♥'], discard = [], centre = ['J♥'] }) {
    const own = {
      'P1.book': book,
      'P1.monster': monster ? [monster] : [],
      'P1.dungeon': dungeon,
      'P1.discard': discard,
    };
    const table = { ...own, 'P2.book': ['10♣'], 'P2.dungeon': ['10♥'], centre };
    return actorFor(doubledore, { from: { state: { playing: { P1: 'takingStock', P2: 'takingStock' } }, table } });
  }

  test('1: the deal', () => {
    const deal = (seat, cards) => cards.map((outcome) => ({ type: 'DEAL', seat, outcome }));
    const game = actorFor(doubledore).play(...deal(0, ['sock A♠', ...spells(2, 3)]));
    expect(game.legal.map(({ outcome }) => outcome)).toEqual([
      'sock A♣',
      ...spells(2, 3, 4, 5, 6, 7, 8, 9, 10, 'J', 'Q', 'K'),
    ]);
    const { table } = game.play(...deal(1, spells(2, 5, 'K')));
    expect(['P1.book', 'P2.book', 'P1.dungeon', 'P2.dungeon', 'centre'].map((zone) => table[zone].length)).toEqual([
      3, 3, 10, 10, 26,
    ]);
    expect(game.state).toEqual({ playing: { P1: 'flipping', P2: 'flipping' } });
  });

  const refilling = { book: ['6♠'], monster: '6♥', dungeon: [], discard: ['4♣', '9♥', '2♦'] };
  const turned = ['spell 4', 'monster 9', 'monster 2'];

  test.for([
    [
      2,
      { book: ['7♠', '9♠'], monster: '7♥' },
      [cast('spell 7')],
      { 'P1.book': spells(7, 9), 'P2.discard': ['monster 7'] },
    ],
    [
      3,
      { book: ['7♠', '9♠'], monster: '7♥' },
      [cast('spell 9')],
      { 'P1.book': spells(7), removed: spells(9), 'P2.discard': ['monster 7'] },
    ],
    [
      4,
      { book: ['3♠', '9♠'], monster: 'Q♦' },
      [cast('spell 3')],
      { 'P1.book': spells(9), 'P2.discard': ['spell 3', 'monster Q'] },
    ],
    [
      5,
      { book: ['A♠'], monster: '2♥' },
      [cast('sock A♠')],
      { 'P1.book': [], 'P2.discard': ['sock A♠', 'monster 2'], 'P2.wins': false },
    ],
    [
      6,
      { dungeon: ['5♣', '5♦', '8♥'] },
      [flip('spell 5'), flip('monster 5'), cast('spell 5')],
      { 'P1.book': spells(5), 'P2.discard': ['monster 5'] },
    ],
    [
      8,
      { book: spells(2, 3, 4, 5, 6), dungeon: ['K♣', '9♥'] },
      [flip('spell K'), { type: 'DISCARD', seat: 0, choice: 'spell 2' }],
      { 'P1.book': spells(3, 4, 5, 6, 'K'), 'P2.discard': spells(2), 'P1.dungeon': ['monster 9'] },
    ],
    [
      10,
      { ...refilling, centre: ['7♠', 'K♦', '3♥', '5♦'] },
      [cast('spell 6')],
      { 'P1.dungeon': ['spell 7', 'monster K', 'monster 3', ...turned], 'P1.discard': [], centre: ['monster 5'] },
    ],
    [
      11,
      { ...refilling, centre: ['7♠', 'K♦'] },
      [cast('spell 6')],
      { 'P1.dungeon': ['spell 7', 'monster K', ...turned], centre: [] },
    ],
    [
      12,
      { book: ['6♠'], dungeon: ['4♣'], discard: ['9♥'], centre: [] },
      [flip('spell 4'), flip('monster 9')],
      { 'P1.book': spells(4, 6), 'P1.monster': ['monster 9'], 'P1.discard': [] },
    ],
  ])('%i', ([, start, moves, expected]) => {
    expect(position(start).play(...moves).table).toMatchObject(expected);
  });

  test('7: a monster met with an empty book loses', () => {
    expect(position({ dungeon: ['8♥'] }).play(flip('monster 8'))).toMatchObject({
      state: 'out-of-spells',
      table: { 'P1.wins': false, 'P2.wins': true },
    });
  });

  test('9: the second sock wins before any discard', () => {
    const game = position({ book: ['A♠', ...spells(3, 4, 5, 6)], dungeon: ['A♣'] }).play(flip('sock A♣'));
    expect(game).toMatchObject({ state: 'socks', table: { 'P1.wins': true, 'P2.discard': [] } });
  });
});
