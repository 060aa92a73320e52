import type { Playhouse } from '../model/playhouse.ts';
import type { Card } from '../spec/cards.ts';
import { impossible } from './impossible.ts';
import type { Sketch } from './sketch.ts';
import { admits, type Source, stockFor } from './stocks.ts';

/**
 * The cards that a sketch does not name, by stock, and under `undefined` those of no stock.
 * Each list has one of every kind, then a second of every kind, and so on, so that any first part is a fair mix.
 */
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
  const mixed = (counts: number[]): Card[] =>
    Array.from({ length: Math.max(0, ...counts) }, (_, copy) =>
      cards.filter(({ index }) => counts[index] > copy),
    ).flat();
  return new Map([...left].map(([stock, counts]) => [stock, mixed(counts)]));
}
