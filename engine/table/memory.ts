import { SpecError } from '../spec/errors.ts';
import type { Journal } from './journal.ts';

const UNDO_CAPACITY = 64;
const UNALLOCATED = new Int32Array(0);

/** How many bits hold the numbers from 0 to `max`. */
export function bitsFor(max: number): number {
  return 32 - Math.clz32(max);
}

/** A small number kept in some bits of one word of a memory's header. */
export class Cell {
  word = 0;
  shift = 0;
  readonly mask: number;

  constructor(
    private readonly memory: Memory,
    readonly bits: number,
  ) {
    this.mask = 2 ** bits - 1;
  }

  get(): number {
    return (this.memory.header[this.word] >>> this.shift) & this.mask;
  }

  /** The caller keeps the value within the cell's bits. */
  add(amount: number): void {
    const { memory } = this;
    if (!memory.writable) refuseWrite();
    memory.header[this.word] += amount << this.shift;
  }

  set(value: number): void {
    this.add(value - this.get());
  }
}

function refuseWrite(): never {
  throw new SpecError('Only an action may change the table, but a guard, choice or claim tried to.');
}

/** One table's numbers: a header of packed cells, and a place for each card that a pile could hold. */
export class Memory {
  header = UNALLOCATED;
  places = UNALLOCATED;
  writable = false;
  journal: Journal | undefined = undefined;
  /** How many bits of the header's last word are in use. */
  lastWordBits = 0;
  private readonly cells: Cell[] = [];
  private placeCount = 0;
  private readonly written = new Int32Array(UNDO_CAPACITY);
  private writes = 0;

  cell(max: number): Cell {
    if (max >= 2 ** 30) throw new SpecError(`A zone may take at most 2^30 values, not ${max + 1}.`);
    const cell = new Cell(this, bitsFor(max));
    this.cells.push(cell);
    return cell;
  }

  reservePlaces(count: number): number {
    this.placeCount += count;
    return this.placeCount - count;
  }

  /** Fits the cells into words, widest first. No cell or place may be asked for afterwards. */
  allocate(): void {
    const used = [0];
    for (const cell of this.cells.toSorted((left, right) => right.bits - left.bits)) {
      if (cell.bits === 0) continue;
      const word = used.findIndex((bits) => bits + cell.bits <= 32);
      cell.word = word >= 0 ? word : used.push(0) - 1;
      cell.shift = used[cell.word];
      used[cell.word] += cell.bits;
    }
    this.lastWordBits = used[used.length - 1];
    this.header = new Int32Array(used.length);
    this.places = new Int32Array(this.placeCount);
  }

  setPlace(place: number, value: number): void {
    this.written[this.writes++ & (UNDO_CAPACITY - 1)] = place;
    this.places[place] = value;
  }

  copyFrom(source: Memory): void {
    this.header.set(source.header);
    this.places.set(source.places);
    this.writes = 0;
  }

  /** Undoes every change since this memory last equalled `source`. */
  revertTo(source: Memory): void {
    if (this.writes > UNDO_CAPACITY) {
      this.copyFrom(source);
      return;
    }
    const { header, places, written } = this;
    for (let word = 0; word < header.length; word++) header[word] = source.header[word];
    for (let write = 0; write < this.writes; write++) places[written[write]] = source.places[written[write]];
    this.writes = 0;
  }
}
