import type { Card } from '../spec/cards.ts';
import type { PackedBag } from '../table/bag.ts';
import type { PackedPile } from '../table/pile.ts';

/** How many of a card lie in a pile, or on its top. */
export interface Query {
  readonly pile: PackedPile;
  readonly card: Card;
  readonly isTop: boolean;
  /** How many more there are among its unseen places, in the arrangement being tried. */
  hidden: number;
}

/** Some unseen places of one pool. Those of a pile that nobody asks about have no `pile`. */
interface Gap {
  readonly pile?: PackedPile;
  readonly isTop?: boolean;
  room: number;
}

/** Some copies of a card that are still in a pool, and the places where they may lie. */
interface Lot {
  readonly card: Card;
  readonly copies: number;
  readonly gaps: readonly Gap[];
}

export function topLabelOf(pile: PackedPile): string | undefined {
  return pile.read().at(pile.topFirst ? 0 : -1);
}

function lotsOf(pool: PackedBag, queries: readonly Query[]): Lot[] {
  const cards = [...new Set(queries.map(({ card }) => card))].filter((card) => pool.has(card));
  if (cards.length === 0) return [];
  const gaps = [...new Set(queries.map(({ pile }) => pile))].flatMap((pile): Gap[] => {
    const onTop = Number(topLabelOf(pile) === pool.name);
    const all = pile.read().filter((label) => label === pool.name).length;
    return [
      { pile, isTop: true, room: onTop },
      { pile, room: all - onTop },
    ];
  });
  gaps.unshift({ room: gaps.reduce((left, { room }) => left - room, pool.size) });
  return cards.map((card) => ({ card, copies: pool.count(card), gaps }));
}

/** Whether the unseen cards can lie so that a test passes. Each way is tried with the queries' `hidden` set for it. */
export function someArrangement(pools: readonly PackedBag[], queries: readonly Query[], test: () => boolean): boolean {
  const lots = pools.flatMap((pool) => lotsOf(pool, queries));
  const place = (lotIndex: number, gapIndex: number, left: number): boolean => {
    if (left === 0) return lotIndex + 1 < lots.length ? place(lotIndex + 1, 0, lots[lotIndex + 1].copies) : test();
    const { card, gaps } = lots[lotIndex];
    const gap = gaps[gapIndex];
    if (!gap) return false;
    const counting = queries.filter(
      (query) => query.card === card && query.pile === gap.pile && (gap.isTop || !query.isTop),
    );
    for (let count = Math.min(left, gap.room); count >= 0; count--) {
      gap.room -= count;
      for (const query of counting) query.hidden += count;
      const passes = place(lotIndex, gapIndex + 1, left - count);
      for (const query of counting) query.hidden -= count;
      gap.room += count;
      if (passes) return true;
    }
    return false;
  };
  return place(-1, 0, 0);
}
