import type { Card, CardKind } from '../spec/cards.ts';
import { InputError, SpecError, unknownName } from '../spec/errors.ts';
import type { PackedBag } from './bag.ts';

/** Far more than any boxed game holds. */
const MAX_KINDS = 1000;
const MAX_CARDS = 10_000;

/** Gives the order, bottom first, in which a real shuffle leaves some cards. */
export type Shuffle = (cards: readonly Card[]) => readonly Card[];

export function numberCards(kinds: readonly CardKind[]): readonly Card[] {
  const names = new Set<string>();
  for (const { name, copies } of kinds) {
    if (names.has(name)) throw new SpecError(`Two kinds of card are named ${name}.`, ['defineTable', 'cards']);
    if (!Number.isInteger(copies) || copies < 0)
      throw new SpecError(`${name} cannot have ${copies} copies.`, ['defineTable', 'cards']);
    names.add(name);
  }
  if (kinds.length > MAX_KINDS || countCopies(kinds) > MAX_CARDS) {
    throw new InputError(`A game may have at most ${MAX_KINDS} kinds of card and ${MAX_CARDS} cards.`);
  }
  // Built from entries, so that all the cards of a game share one shape in V8.
  return kinds.map((kind, index) => Object.fromEntries([...Object.entries(kind), ['index', index]]) as Card);
}

function countCopies(kinds: readonly CardKind[]): number {
  return kinds.reduce((sum, { copies }) => sum + copies, 0);
}

/**
 * The cards of one table, and its pools: the cards of a shuffle that nobody has yet turned up.
 * A pile's place holds a code, which is a card's index or, past those, stands for an unseen card of a pool.
 */
export class Pack {
  readonly pools: PackedBag[] = [];
  /** One more than the game has, so that a doubled card can be counted before it overflows anything. */
  readonly room: number;
  private readonly byName: Map<string, Card>;

  constructor(
    readonly cards: readonly Card[],
    readonly seatNames: readonly string[],
    readonly shuffle: Shuffle | undefined,
  ) {
    this.room = countCopies(cards) + 1;
    this.byName = new Map(cards.flatMap((card) => card.aliases?.map((alias) => [alias, card] as const) ?? []));
    for (const card of cards) this.byName.set(card.name, card);
  }

  get codeCount(): number {
    return this.cards.length + this.pools.length;
  }

  cardOf(code: number): Card | undefined {
    return code < this.cards.length ? this.cards[code] : undefined;
  }

  poolOf(code: number): PackedBag | undefined {
    return code < this.cards.length ? undefined : this.pools[code - this.cards.length];
  }

  find(name: string): Card | undefined {
    return this.byName.get(name);
  }

  named(name: unknown, zone: string): Card {
    const card = this.find(String(name));
    if (card) return card;
    throw unknownName(
      `card in ${zone}`,
      String(name),
      this.cards.map((valid) => valid.name),
    );
  }
}
