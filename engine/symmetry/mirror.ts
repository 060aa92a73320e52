import type { StateValue } from 'xstate';
import type { Playhouse } from '../model/playhouse.ts';
import { SpecError } from '../spec/errors.ts';
import { PackedCardZone } from '../table/card-zone.ts';
import { labelOf } from '../table/labels.ts';
import { PackedMarker } from '../table/marker.ts';
import type { Scalar } from '../table/memory.ts';
import type { PackedTable, PackedZone } from '../table/packed-table.ts';
import { PackedPile } from '../table/pile.ts';
import { type Renaming, rename } from './group.ts';

/** Writes the table that a playhouse shows onto another, with seats, cards, zones, values and states renamed. */
export class Mirror {
  private readonly scalars: { from: Scalar; to: Scalar; values: Int32Array | undefined }[] = [];
  private readonly cardZones: { from: PackedCardZone; to: PackedCardZone; numbers: Int32Array; isPile: boolean }[] = [];
  private readonly phases: number[] = [];

  constructor(
    private readonly house: Playhouse,
    private readonly image: PackedTable,
    private readonly renaming: Renaming,
    kept: readonly string[],
  ) {
    const { zones, pack } = house.table;
    const cards = this.indicesOf(pack.cards.map(({ name }) => name));
    const seats = this.indicesOf(pack.seatNames);
    const pools = this.indicesOf(pack.pools.map(({ name }) => name));
    const codes = Int32Array.from([...cards, ...pools.map((pool) => pool + cards.length)]);
    for (const [index, target] of this.indicesOf(zones.map(({ name }) => name)).entries()) {
      const from = zones[index];
      const to = image.zones[target];
      if (shapeOf(from) !== shapeOf(to))
        throw new SpecError(`A symmetry swaps ${from.name} with ${to.name}, which is declared differently.`, [
          'symmetries',
        ]);
      if (from instanceof PackedCardZone) {
        const isPile = from instanceof PackedPile;
        this.cardZones.push({
          from,
          to: to as PackedCardZone,
          numbers: isPile && from.marked ? from.renumber(cards, seats) : codes,
          isPile,
        });
      } else {
        const values =
          from instanceof PackedMarker && !kept.includes(from.name)
            ? this.indicesOf(namesIn(from), namesIn(to as PackedMarker<unknown>))
            : undefined;
        this.scalars.push({ from, to: to as Scalar, values });
      }
    }
  }

  reflect(): void {
    const { image, house } = this;
    const phase = house.table.phase.head;
    this.phases[phase] ??= this.renamePhase();
    image.phase.head = this.phases[phase];
    for (const { from, to, values } of this.scalars) to.head = values ? values[from.head] : from.head;
    image.memory.writable = true;
    for (const { from, to, numbers, isPile } of this.cardZones) {
      to.size = from.size;
      to.head = 0;
      const length = isPile || (from.size === 0 && !from.hasTail) ? from.size : house.table.pack.cards.length;
      for (let index = 0; index < length; index++) {
        if (isPile) to.changeNumber(index, 0, numbers[from.numberAt(index)]);
        else to.changeNumber(numbers[index], 0, from.numberAt(index));
      }
    }
  }

  private renamePhase(): number {
    const renameValue = (value: StateValue): StateValue =>
      typeof value === 'string'
        ? rename(this.renaming, value)
        : Object.fromEntries(
            Object.entries(value).map(([key, inner]) => [rename(this.renaming, key), renameValue(inner ?? {})]),
          );
    const value = renameValue(this.house.phase.value);
    return this.house.chart.phases.of(this.house.game.machine.chart.resolveState({ value, context: {} }).value).index;
  }

  /** Where each name's counterpart stands. A zone's name is renamed part by part. */
  private indicesOf(names: readonly string[], among: readonly string[] = names): Int32Array {
    const twin = names.find((name, index) => names.indexOf(name) < index);
    if (twin !== undefined)
      throw new SpecError(`A symmetry cannot tell apart two things that are both named ${twin}.`, ['symmetries']);
    return Int32Array.from(names, (name) => {
      const counterpart = this.renaming.get(name) ?? name.replace(/[^.?]+/g, (part) => rename(this.renaming, part));
      if (!among.includes(counterpart))
        throw new SpecError(`A symmetry turns ${name} into ${counterpart}, which the table does not have.`, [
          'symmetries',
        ]);
      return among.indexOf(counterpart);
    });
  }
}

const namesIn = ({ values }: PackedMarker<unknown>): string[] => values.map((value) => String(labelOf(value)));

function shapeOf(zone: PackedZone): string {
  if (zone instanceof PackedCardZone) return `${zone.constructor.name} ${zone.capacity} ${zone.bits}`;
  return zone instanceof PackedMarker ? `marker ${zone.values.length}` : `counter ${zone.min} ${zone.max}`;
}
