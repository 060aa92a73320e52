import { SpecError, unknownName } from '../spec/errors.ts';
import type { AnyTypes } from '../spec/game.ts';
import { PackedBag } from './bag.ts';
import { PackedCardZone } from './card-zone.ts';
import { PackedCounter } from './counter.ts';
import { tooManyCards } from './faults.ts';
import type { Label } from './labels.ts';
import { type Layout, layOut, type Setup } from './layout.ts';
import { PackedMarker } from './marker.ts';
import { bitsFor, Memory, type Scalar } from './memory.ts';
import { Pack, type Shuffle } from './pack.ts';
import { PackedPile } from './pile.ts';

export type PackedZone = PackedBag | PackedPile | PackedCounter | PackedMarker<unknown>;

/** A table as readable JSON, by zone name. `?centre` is an unseen card, and the pool that it belongs to. */
export type TableJson = Readonly<Record<string, Label>>;

/** A game's zones over one memory. */
export class PackedTable {
  readonly memory = new Memory();
  readonly pack: Pack;
  readonly layout: Layout;
  /** The declared zones, then the pools. */
  readonly zones: readonly PackedZone[];
  readonly piles: readonly PackedPile[];
  /** Where play stands in the statechart. */
  readonly phase: Scalar;
  /** The phase, then every counter and marker. */
  readonly scalars: readonly Scalar[];
  readonly cardZones: readonly PackedCardZone[];
  private readonly names: ReadonlySet<string>;
  private readonly counts: Int32Array;

  constructor(spec: AnyTypes['table'], setup: Setup, phaseCount: number, shuffle?: Shuffle) {
    const { memory } = this;
    const pack = new Pack(setup.cards, spec.seats(setup.dials), shuffle);
    const made: PackedZone[] = [];
    const keep = <Made extends PackedZone>(zone: Made): Made => {
      made.push(zone);
      return zone;
    };
    this.pack = pack;
    this.layout = layOut(spec, setup, {
      bag: (options = {}) => keep(new PackedBag(memory, pack, options)),
      pile: (options = {}) => keep(new PackedPile(memory, pack, options)),
      counter: (options) => keep(new PackedCounter(memory, options)),
      marker: (values, options = {}) => keep(new PackedMarker(memory, values, options)),
    });
    if (new Set(made.map(({ name }) => name)).size < made.length || made.some(({ name }) => name === '')) {
      throw new SpecError('Every zone must be returned from the table declaration, under a name of its own.', [
        'defineTable',
      ]);
    }
    this.piles = made.filter((zone) => zone instanceof PackedPile);
    for (const pile of this.piles) {
      for (const [index, pool] of pile.pools.entries()) pool.name = `?${pile.name}${index > 0 ? `.${index + 1}` : ''}`;
    }
    this.zones = [...(this.layout.zones as PackedZone[]), ...pack.pools];
    this.cardZones = this.zones.filter((zone) => zone instanceof PackedCardZone);
    this.names = new Set(this.zones.map(({ name }) => name));
    this.counts = new Int32Array(pack.codeCount);
    this.phase = { head: 0, bits: bitsFor(phaseCount - 1) };
    this.scalars = [this.phase, ...this.zones.filter((zone) => !(zone instanceof PackedCardZone))];
    memory.tails = new Int32Array(this.cardZones.reduce((firstTail, zone) => zone.allocate(firstTail), 0));
    this.write({});
  }

  read(): TableJson {
    const json: Record<string, Label> = {};
    for (const zone of this.zones) json[zone.name] = zone.read();
    return json;
  }

  /** The JSON of at least those zones that some work changes. */
  changesBy(work: () => void): TableJson {
    const { zones, memory } = this;
    const sizeOf = (zone: PackedZone): number => (zone instanceof PackedCardZone ? zone.size : 0);
    const heads = zones.map(({ head }) => head);
    const sizes = zones.map(sizeOf);
    work();
    const changes: Record<string, Label> = {};
    for (const [index, zone] of zones.entries()) {
      const mayUseTail = zone instanceof PackedCardZone && zone.size > 0 && zone.hasTail && memory.tailsChanged;
      if (mayUseTail || zone.head !== heads[index] || sizeOf(zone) !== sizes[index]) changes[zone.name] = zone.read();
    }
    return changes;
  }

  /** Lays the table out afresh. A zone that is not named is as it was declared: empty, or at its start. */
  write(json: TableJson): void {
    const { memory } = this;
    const stray = Object.keys(json).find((key) => !this.names.has(key));
    if (stray !== undefined)
      throw unknownName(
        'zone',
        stray,
        this.layout.zones.map(({ name }) => name),
      );
    memory.tails.fill(0);
    memory.tailsChanged = true;
    this.phase.head = 0;
    for (const zone of this.cardZones) {
      zone.head = 0;
      zone.size = 0;
    }
    memory.writable = true;
    try {
      for (const zone of this.zones) zone.write(json[zone.name]);
    } finally {
      memory.writable = false;
    }
  }

  /** Throws the fault that packing would, if the piles hold too many cards. */
  expectPackable(): void {
    if (this.piles.reduce((sum, { size }) => sum + size, 0) > this.pack.room) throw tooManyCards();
  }

  /** Says which cards do not number their copies, or which pool does not match its unseen places. */
  miscount(): string | undefined {
    const { counts, cardZones } = this;
    const { cards, pools } = this.pack;
    for (let code = 0; code < counts.length; code++) counts[code] = 0;
    for (const zone of cardZones) zone.tally(counts);
    for (const { index, name, copies } of cards) {
      if (counts[index] !== copies) return `The table has ${counts[index]} of ${name}, and the game has ${copies}.`;
    }
    for (let index = 0; index < pools.length; index++) {
      const unseen = counts[cards.length + index];
      if (unseen !== pools[index].size)
        return `${unseen} unseen places are left for the ${pools[index].size} cards of ${pools[index].name}.`;
    }
    return undefined;
  }
}
