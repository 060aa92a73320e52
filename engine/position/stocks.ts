import type { Playhouse } from '../model/playhouse.ts';
import type { Card } from '../spec/cards.ts';
import type { PackedCardZone } from '../table/card-zone.ts';
import type { TableJson } from '../table/packed-table.ts';
import type { PackedPile } from '../table/pile.ts';

/** A pile that takes unnamed cards, and how many of each kind belong to it. */
export interface Source {
  readonly pile: PackedPile;
  copies(card: Card): number;
}

export function stocksOf({ game, table, overview }: Playhouse): Source[] {
  const all = ({ copies }: Card): number => copies;
  const declared = game.positions?.stocks?.(overview);
  if (declared) return declared.map(({ pile, copies = all }) => ({ pile: pile as PackedPile, copies }));
  const shuffled = table.piles.filter(({ pools }) => pools.length > 0);
  const shared = shuffled.find(({ owner }) => owner === undefined);
  if (shared) return [{ pile: shared, copies: all }];
  const own = table.layout.seats.flatMap(({ index }) => shuffled.find(({ owner }) => owner === index) ?? []);
  return own.map((pile, index) => ({ pile, copies: ({ copies }) => Math.floor((copies + index) / own.length) }));
}

export function admits({ game, overview }: Playhouse, zone: PackedCardZone, card: Card): boolean {
  return game.positions?.admits?.(overview, zone, card) ?? true;
}

/** The stock that the cards of a zone come from. */
export function stockFor(house: Playhouse, stocks: readonly Source[], zone: PackedCardZone): Source | undefined {
  const { cards } = house.table.pack;
  const able = stocks.filter((stock) => cards.some((card) => stock.copies(card) > 0 && admits(house, zone, card)));
  return (
    able.find(({ pile }) => pile === zone || pile.pools.some((pool) => pool === zone)) ??
    able.find(({ pile }) => pile.owner === zone.owner) ??
    able.find(({ pile }) => pile.owner === undefined) ??
    able[0]
  );
}

/** The zones that the game fills if a file with these counters and markers does not mention them. */
export function occupiedGiven({ game, table, onlookers }: Playhouse, values: TableJson): PackedCardZone[] {
  table.write(values);
  return onlookers.flatMap((scene) => (game.positions?.occupied?.(scene as never) ?? []) as PackedCardZone[]);
}
