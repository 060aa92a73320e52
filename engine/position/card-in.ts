import type { Playhouse } from '../model/playhouse.ts';
import type { Card } from '../spec/cards.ts';
import type { PackedCardZone } from '../table/card-zone.ts';
import { type Names, singular } from './names.ts';
import { admits } from './stocks.ts';

/** A card by name or alias, in the plural too. Where each seat has its own, the zone says whose is meant. */
export function cardIn(house: Playhouse, cards: Names<Card>, zone: PackedCardZone, name: string): Card | undefined {
  const named = (prefix: string): Card | undefined => cards.find(prefix + name) ?? cards.find(prefix + singular(name));
  const bySeat = house.table.pack.seatNames.map((seat) => named(`${seat} `));
  const able = bySeat.filter((card) => card && admits(house, zone, card));
  return named('') ?? (able.length === 1 ? able[0] : bySeat[zone.owner ?? -1]);
}
