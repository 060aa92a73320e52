import type { Scope, Trial } from '../../engine/spec/index.ts';
import { type Row, sheet } from './decks.ts';

type Deck = readonly [doodles: number, characters: number];

function decks(p1: Deck, p2: Deck): Record<string, Partial<Row>> {
  return { Doodle: { p1: p1[0], p2: p2[0] }, Character: { p1: p1[1], p2: p2[1] } };
}

/** Decks of any size, hands of two, and a coin for a die. */
const POCKET = {
  deckSize: 0,
  minDoodles: 1,
  minCharacters: 1,
  handSize: 2,
  prepMax: 2,
  dice: 1,
  dieSides: 2,
  defeatsToWin: 2,
};

const TINY = {
  ...POCKET,
  bossHp: 1,
  characterHp: 2,
  fieldCap: 1,
  activateCost: 1,
  replaceCost: 1,
  defencePerDoodle: 1,
};

export const scopes = {
  tiny: {
    about: 'Two Doodles and three Characters against one of each',
    method: 'search',
    cards: decks([2, 3], [1, 1]),
    dials: TINY,
  },
  small: {
    about: 'Four Doodles and three Characters against two and one, at the printed prices',
    method: 'search',
    cards: decks([4, 3], [2, 1]),
    dials: { ...POCKET, bossHp: 4, characterHp: 3, fieldCap: 2 },
  },
  mirror: {
    about: 'Equal decks, so that both sides have guards',
    method: 'search',
    cards: decks([2, 3], [2, 3]),
    dials: { ...POCKET, bossHp: 1, characterHp: 1, fieldCap: 1, activateCost: 2, replaceCost: 1 },
  },
  dice: {
    about: 'Two lone Bosses of 24 HP, and the real dice',
    method: 'search',
    cards: decks([2, 1], [1, 1]),
    dials: { ...POCKET, bossHp: 24, dice: 2, dieSides: 6 },
  },
  large: {
    about: 'As small, with one more Doodle each',
    method: 'search',
    onRequest: true,
    cards: decks([5, 3], [3, 1]),
    dials: { ...POCKET, bossHp: 4, characterHp: 3, fieldCap: 2 },
  },
  printed: { about: 'Two decks of 52', method: 'sample', games: 50 },
} satisfies Record<string, Scope<Record<string, number>, Row>>;

/** The tiny game, with this card as every Doodle or as every Character of both decks. */
export function trial(row: Row, rows: readonly Row[]): Trial<Row> {
  const companion = [...rows, ...sheet.rows].find(({ kind }) => kind !== row.kind) as Row;
  const { Doodle, Character } = scopes.tiny.cards;
  return {
    dials: TINY,
    rows: [row, companion].map((dealt) => ({ ...dealt, ...(dealt.kind === 'doodle' ? Doodle : Character) })),
  };
}
