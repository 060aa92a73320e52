import { IntList } from './int-list.ts';

const MAX_LOAD = 0.75;
/** A search that is nearly done may fill the table this far, which saves a last rehash. */
const LAST_LOAD = 0.85;
/** A table that will be outgrown anyway grows at this load, while there is less to probe through and to rehash. */
const EARLY_LOAD = 0.4;
const FIRST_SLOTS = 2 ** 11;
const MAX_SLOTS = 2 ** 30;
/** Up to this many slots the table grows fourfold, as memory matters less than rehashing. */
const SMALL_SLOTS = 2 ** 21;
/** This many slots are read ahead at once, so that their cache misses overlap. */
const READ_AHEAD = 256;

/** The most states that one set can number. */
export const MAX_STATES = (MAX_SLOTS * MAX_LOAD) | 0;
/** What an empty slot gives as a number. */
export const FULL = -1;

export function hashWords(words: Int32Array, offset: number, width: number): number {
  let hash = 0;
  for (let index = offset; index < offset + width; index++) {
    hash = Math.imul(hash ^ words[index], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0x85ebca6b);
  return hash ^ (hash >>> 13);
}

/**
 * Packed states, numbered in the order added and compared whole. A slot holds a state's number plus one in
 * its low bits and some of its hash above them, so that most mismatches never touch the state.
 */
export class StateSet {
  readonly rows: IntList;
  private slots = new Int32Array(FIRST_SLOTS);
  /** A guess at the final size. It lets the table grow early and fourfold, where that is no waste. */
  expectedSize = 0;
  private readonly record: Int32Array;
  private readonly hashes = new Int32Array(READ_AHEAD + 1);

  constructor(
    readonly width: number,
    private readonly limit: number = MAX_STATES,
  ) {
    this.rows = new IntList(width);
    this.record = new Int32Array(width + 1);
  }

  get size(): number {
    return this.rows.length;
  }

  /** The bytes that the next growth of the table will ask for, once it is near. */
  get bytesToGrow(): number {
    const growth = this.growthOf(this.slots.length, 1.1);
    return growth > 1 ? this.slots.byteLength * growth : 0;
  }

  wordsOf(id: number): Int32Array {
    return this.rows.chunkOf(id);
  }

  offsetOf(id: number): number {
    return this.rows.offsetOf(id);
  }

  /** The state's number, which is `size` if it is new, or `FULL` if it is new and there is no room. */
  add(words: Int32Array, offset: number, hash: number = hashWords(words, offset, this.width)): number {
    const { record, width } = this;
    record[0] = hash;
    for (let word = 0; word < width; word++) record[word + 1] = words[offset + word];
    this.addRecords(record, 0, 1);
    return record[0];
  }

  /** Adds `count` records from `start`, each a hash and then a state, and overwrites each hash with what `add` would give. */
  addRecords(records: Int32Array, start: number, count: number): void {
    const stride = this.width + 1;
    const end = start + count * stride;
    for (let from = start; from < end; from += READ_AHEAD * stride) {
      const to = Math.min(end, from + READ_AHEAD * stride);
      this.readAhead(records, from, to, stride);
      this.insert(records, from, to);
      if (this.growthOf(this.slots.length) > 1 && !this.isNearlyDone) this.reindex();
    }
  }

  /** By what factor a table of this length should now grow, or would with `margin` times the states. */
  private growthOf(length: number, margin = 1): number {
    const size = this.size * margin;
    if (size <= length * EARLY_LOAD || length === MAX_SLOTS) return 1;
    if (Math.min(this.expectedSize * margin, this.limit) > length * 2 * MAX_LOAD) return 4;
    if (size <= length * MAX_LOAD) return 1;
    return length < SMALL_SLOTS ? 4 : 2;
  }

  private get isNearlyDone(): boolean {
    return this.expectedSize > 0 && Math.max(this.size, this.expectedSize) < this.slots.length * LAST_LOAD;
  }

  /** The table has room for `READ_AHEAD` more at any load up to its limit. */
  private insert(records: Int32Array, from: number, to: number): void {
    const { slots, rows, width, limit } = this;
    const mask = (slots.length - 1) | 0;
    for (let at = from; at < to; at = (at + width + 1) | 0) {
      const hash = records[at];
      let index = hash & mask;
      let slot = slots[index];
      while (slot !== 0 && !(((slot ^ hash) & ~mask) === 0 && this.equals((slot & mask) - 1, records, at + 1))) {
        index = (index + 1) & mask;
        slot = slots[index];
      }
      const id = rows.length;
      if (slot !== 0 || id >= limit) {
        records[at] = (slot & mask) - 1;
        continue;
      }
      const chunk = rows.extend();
      const offset = rows.offsetOf(id);
      for (let word = 0; word < width; word++) chunk[(offset + word) | 0] = records[(at + word + 1) | 0];
      slots[index] = (hash & ~mask) | (id + 1);
      records[at] = id;
    }
  }

  clear(): void {
    this.slots.fill(0);
    this.rows.length = 0;
  }

  equals(id: number, words: Int32Array, offset: number): boolean {
    const chunk = this.wordsOf(id);
    const start = this.offsetOf(id);
    let difference = 0;
    for (let word = 0; word < this.width; word++) difference |= chunk[start + word] ^ words[offset + word];
    return difference === 0;
  }

  /** Builds a table large enough for all the rows. */
  reindex(): void {
    const { size, width, hashes } = this;
    let length = this.slots.length;
    while (this.growthOf(length) > 1) length *= this.growthOf(length);
    const slots = new Int32Array(length);
    const mask = length - 1;
    this.rows.donate(this.slots);
    this.slots = slots;
    for (let first = 0; first < size; first += READ_AHEAD) {
      const count = Math.min(READ_AHEAD, size - first);
      for (let at = 0; at < count; at++)
        hashes[at] = hashWords(this.wordsOf(first + at), this.offsetOf(first + at), width);
      this.readAhead(hashes, 0, count, 1);
      for (let at = 0; at < count; at++) {
        let index = hashes[at] & mask;
        while (slots[index] !== 0) index = (index + 1) & mask;
        slots[index] = (hashes[at] & ~mask) | (first + at + 1);
      }
    }
  }

  private readAhead(hashes: Int32Array, from: number, to: number, stride: number): void {
    const { slots } = this;
    const mask = slots.length - 1;
    let read = 0;
    for (let at = from; at < to; at += stride) read |= slots[hashes[at] & mask];
    // Stored, so that the reads are not optimised away.
    this.hashes[READ_AHEAD] = read;
  }
}
