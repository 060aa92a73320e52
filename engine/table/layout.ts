import type { Card } from '../spec/cards.ts';
import { SpecError } from '../spec/errors.ts';
import type { AnyTypes } from '../spec/game.ts';
import type { SeatBasics, TableSetup } from '../spec/table.ts';
import type { ZoneMaker } from '../spec/zones.ts';
import { DeclaredZone } from './zone.ts';

export type Setup = TableSetup<Record<string, string | number>, Card>;

/** A game's declaration of its table, carried out with one implementation of zones. */
export interface Layout {
  readonly seats: readonly SeatBasics[];
  readonly shared: object;
  /** Each seat's zones, then the shared ones. */
  readonly zones: readonly DeclaredZone[];
}

export function layOut(table: AnyTypes['table'], setup: Setup, maker: ZoneMaker): Layout {
  const names = table.seats(setup.dials);
  if (names.length === 0 || new Set(names).size < names.length)
    throw new SpecError('A game needs seats, each with its own name.', ['defineTable', 'seats']);
  const seats = names.map((name, index) => ({
    name,
    index,
    wins: maker.marker([false, true], { seenBy: 'all' }),
    ...table.eachSeat(maker, { ...setup, seat: index }),
  }));
  const shared = table.shared(maker, { ...setup, seats });
  const met = new Set<object>(setup.cards);
  const zones = seats.flatMap((seat) => nameZones(seat, `${seat.name}.`, seat.index, met));
  return { seats, shared, zones: [...zones, ...nameZones(shared, '', undefined, met)] };
}

/** Names each zone by its shortest path. An entry of a list goes by its own `name`, or its number from 1. */
function nameZones(root: object, prefix: string, owner: number | undefined, met: Set<object>): DeclaredZone[] {
  const zones: DeclaredZone[] = [];
  const queue = [{ holder: root, prefix }];
  met.add(root);
  for (const { holder, prefix: path } of queue) {
    for (const [key, value] of Object.entries(holder)) {
      if (typeof value !== 'object' || value === null || met.has(value)) continue;
      met.add(value);
      const name = path + (Array.isArray(holder) ? value.name || Number(key) + 1 : key);
      if (value instanceof DeclaredZone) zones.push(Object.assign(value, { name, owner }));
      else queue.push({ holder: value, prefix: `${name}.` });
    }
  }
  return zones;
}
