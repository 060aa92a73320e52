import type { Playhouse } from '../model/playhouse.ts';
import type { Card } from '../spec/cards.ts';
import { impossible } from './impossible.ts';
import type { Sketch } from './sketch.ts';
import { admits, type Source, stockFor } from './stocks.ts';

/** Reorders cards so that any first part has the kinds in about the proportions of the whole. */
export function mixed(cards: readonly Card[]): Card[] {
  const counts = new Map<Card, number>();
  for (const card of cards) counts.set(card, (counts.get(card) ?? 0) + 1);
  return [...counts]
    .flatMap(([card, count]) => Array.from({ length: count }, (_, copy) => ({ card, rank: (copy + 0.5) / count })))
    .sort((left, right) => left.rank - right.rank)
    .map(({ card }) => card);
}

/** The cards that a sketch does not name, by stock, and under `undefined` those of no stock. */
export function leftoversOf(
  house: Playhouse,
  sketch: Sketch,
  stocks: readonly Source[],
): Map<Source | undefined, Card[]> {
  const { cards } = house.table.pack;
  const left = new Map<Source | undefined, number[]>([
    [undefined, cards.map((card) => stocks.reduce((rest, stock) => rest - stock.copies(card), card.copies))],
    ...stocks.map((stock): [Source, number[]] => [stock, cards.map((card) => stock.copies(card))]),
  ]);
  const named = [...sketch.places].flatMap(([zone, places]) =>
    places.flatMap((place) => (place.kind === 'card' ? [{ zone, card: place.card }] : [])),
  );
  const misplaced = named.find(({ zone, card }) => !admits(house, zone, card));
  if (misplaced) throw impossible(`${misplaced.zone.name} never holds ${misplaced.card.name}.`);
  const take = (counts: number[] | undefined, { index }: Card): boolean => {
    if (!counts || counts[index] <= 0) return false;
    counts[index]--;
    return true;
  };
  const strays = named.filter(({ zone, card }) => !take(left.get(stockFor(house, stocks, zone)), card));
  for (const { card } of strays) {
    if ([...left.values()].some((counts) => take(counts, card))) continue;
    const zones = named.filter((other) => other.card === card).map(({ zone }) => zone.name);
    throw impossible(
      `it has ${zones.length} of ${card.name} (in ${[...new Set(zones)].join(', ')}), and the game has ${card.copies}.`,
    );
  }
  const listed = (counts: number[]): Card[] =>
    cards.flatMap((card) => new Array<Card>(Math.max(0, counts[card.index])).fill(card));
  return new Map([...left].map(([stock, counts]) => [stock, listed(counts)]));
}
