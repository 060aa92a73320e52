import type { Playhouse } from '../model/playhouse.ts';
import { wordFor } from '../replay/narrator.ts';
import { faultOf } from '../table/faults.ts';
import { type Label, sameLabel } from '../table/labels.ts';
import type { TableJson } from '../table/packed-table.ts';
import { Dealer } from './dealer.ts';
import type { PositionFile } from './file.ts';
import { impossible } from './impossible.ts';
import { type Place, Sketch } from './sketch.ts';

function labelsOf(place: Place): string[] {
  if (place.kind === 'card') return [place.owner ? `${place.card.name}@${place.owner}` : place.card.name];
  return place.kind === 'shuffled' ? [place.pool.name] : [];
}

/** The counters and markers that the game would set on this table, where they differ from it. */
export function assumedOn({ game, table, lock, onlookers }: Playhouse, json: TableJson): Record<string, Label> {
  table.write(json);
  const before = table.read();
  lock.writable = true;
  const fault = faultOf(() => {
    for (const scene of onlookers) game.positions?.assume?.(scene as never);
  });
  lock.writable = false;
  if (fault) throw impossible(fault.message);
  return Object.fromEntries(Object.entries(table.read()).filter(([name, label]) => !sameLabel(label, before[name])));
}

/** The part of a table that only the spec keeps. */
export function bookkeepingOf({ table }: Playhouse, json: TableJson): TableJson {
  const names = table.layout.zones.filter(({ isBookkeeping }) => isBookkeeping).map(({ name }) => name);
  return Object.fromEntries(Object.entries(json).filter(([name]) => names.includes(name)));
}

/** The whole table that a file describes, and what had to be supplied. */
export function layTable(house: Playhouse, file: PositionFile): { table: TableJson; notes: string[] } {
  const sketch = new Sketch(house, file);
  const dealer = new Dealer(house, sketch);
  dealer.deal();
  const cards = [...sketch.places].map(([{ name }, places]) => [name, places.flatMap(labelsOf)]);
  const given: TableJson = Object.fromEntries([...cards, ...sketch.values]);
  const assumed = Object.entries(assumedOn(house, given)).filter(([name]) => !sketch.values.has(name));
  house.table.write({ ...given, ...Object.fromEntries(assumed) });
  const miscount = Object.keys(file.shuffles ?? {}).length > 0 ? house.table.miscount() : undefined;
  if (miscount) throw impossible(miscount);
  const notes = bookkeepingOf(house, Object.fromEntries(assumed));
  const assumptions = assumed
    .filter(([name]) => !Object.hasOwn(notes, name))
    .map(([name, label]) => `${name} is ${wordFor(label)}`);
  return {
    table: house.table.read(),
    notes: [...dealer.notes, ...(assumptions.length > 0 ? [`It is assumed that ${assumptions.join(', ')}.`] : [])],
  };
}
