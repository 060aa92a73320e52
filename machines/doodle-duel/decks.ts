import { type CardKind, oneWordOf, type Sheet, wholeNumber } from '../../engine/spec/index.ts';

export const SEATS = ['P1', 'P2'];
const MOST_COPIES = 200;

/** One card, and how many of it each player's deck holds. */
export interface Row {
  readonly name: string;
  readonly kind: 'doodle' | 'character';
  readonly p1: number;
  readonly p2: number;
}

/** Each player's cards are kinds of their own, so that a card keeps its owner wherever it goes. */
export interface Kind extends CardKind {
  /** Its name on the sheet. */
  readonly face: string;
  readonly owner: number;
  readonly isDoodle: boolean;
}

interface DeckRules {
  readonly deckSize: number;
  readonly minDoodles: number;
  readonly minCharacters: number;
}

export const sheet: Sheet<Row> = {
  note: "Stand-in decks of this project's own, since the text lists no Gooblurs cards. All Characters play alike.",
  columns: {
    kind: oneWordOf(['doodle', 'character'], 'Whether it is currency or a fighter'),
    p1: wholeNumber(0, MOST_COPIES, "How many are in P1's deck"),
    p2: wholeNumber(0, MOST_COPIES, "How many are in P2's deck"),
  },
  rows: [
    { name: 'Doodle', kind: 'doodle', p1: 40, p2: 40 },
    { name: 'Character', kind: 'character', p1: 12, p2: 12 },
  ],
};

export function deckOf(owner: number, rows: readonly Row[]): Kind[] {
  return rows
    .map(({ name, kind, p1, p2 }) => ({
      name: `${SEATS[owner]} ${name}`,
      copies: [p1, p2][owner],
      face: name,
      owner,
      isDoodle: kind === 'doodle',
    }))
    .filter(({ copies }) => copies > 0);
}

export function copiesOf(kinds: readonly Kind[]): number {
  return kinds.reduce((sum, { copies }) => sum + copies, 0);
}

/** Why a player may not bring their deck, if that is so. */
export function faultInDeck(owner: number, rows: readonly Row[], rules: DeckRules): string | undefined {
  const deck = deckOf(owner, rows);
  const size = copiesOf(deck);
  const doodles = copiesOf(deck.filter(({ isDoodle }) => isDoodle));
  const whose = `${SEATS[owner]}'s deck`;
  if (rules.deckSize > 0 && size !== rules.deckSize)
    return `${whose} must have exactly ${rules.deckSize} cards (deck-size), and has ${size}.`;
  if (doodles < rules.minDoodles)
    return `${whose} must have at least ${rules.minDoodles} Doodles (min-doodles), and has ${doodles}.`;
  if (size - doodles < rules.minCharacters)
    return `${whose} must have at least ${rules.minCharacters} Characters (min-characters), and has ${size - doodles}.`;
  return undefined;
}
