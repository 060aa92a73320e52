import type { Playhouse } from '../model/playhouse.ts';
import type { PackedZone } from '../table/packed-table.ts';
import { DeclaredZone } from '../table/zone.ts';

/** A zone that an expression names, as its name from each seat. */
export interface Subject {
  readonly typed: string;
  readonly bySeat: readonly string[];
}

/** Every zone by its own name, and each seat's also as `me.` and `rival.` */
export function subjectsOf({ table }: Playhouse): Subject[] {
  const { zones, seats } = table.layout;
  const own = zones.filter(({ owner }) => owner === 0).map(({ name }) => name.slice(seats[0].name.length));
  const relative = ['me', 'rival'].flatMap((word, offset) =>
    own.map((path) => ({
      typed: word + path,
      bySeat: seats.map(({ index }) => seats[(index + offset) % seats.length].name + path),
    })),
  );
  return [
    ...relative.filter(({ bySeat }) => bySeat.every((name) => zones.some((zone) => zone.name === name))),
    ...zones.map(({ name }) => ({ typed: name, bySeat: seats.map(() => name) })),
  ];
}

/** The zones that a scene reaches, by name. */
export function zonesIn(scene: { readonly table: object; readonly seats: readonly object[] }): Map<string, PackedZone> {
  const zones = new Map<string, PackedZone>();
  const holders = new Set<object>([scene.table, ...scene.seats]);
  for (const holder of holders) {
    if (holder instanceof DeclaredZone) zones.set(holder.name, holder as PackedZone);
    else for (const value of Object.values(holder)) if (typeof value === 'object' && value !== null) holders.add(value);
  }
  return zones;
}

export function stateKeysOf({ chart }: Playhouse): string[] {
  return [...new Set(chart.wiring.states.slice(1).map(({ key }) => key))];
}
