import { IntList } from './int-list.ts';

const MAX_LOAD = 0.75;
const FIRST_SLOTS = 2 ** 10;
/** Up to this many slots the table grows fourfold, as memory matters less than rehashing. */
const SMALL_SLOTS = 2 ** 22;
/** This many slots are read ahead at once, so that their cache misses overlap. */
const READ_AHEAD = 128;

/** The most states that one set can number. */
export const MAX_STATES = 2 ** 30 * MAX_LOAD;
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
  private growAt = FIRST_SLOTS * MAX_LOAD;
  private readonly hashes = new Int32Array(READ_AHEAD + 1);

  constructor(
    readonly width: number,
    private readonly limit: number = MAX_STATES,
  ) {
    this.rows = new IntList(width);
  }

  get size(): number {
    return this.rows.length;
  }

  /** The bytes that the next growth of the table will ask for, once it is near. */
  get bytesToGrow(): number {
    return this.size > this.growAt * 0.9 ? this.slots.byteLength * 2 : 0;
  }

  wordsOf(id: number): Int32Array {
    return this.rows.chunkOf(id);
  }

  offsetOf(id: number): number {
    return this.rows.offsetOf(id);
  }

  /** The state's number, which is `size` if it is new, or `FULL` if it is new and there is no room. */
  add(words: Int32Array, offset: number, hash: number = hashWords(words, offset, this.width)): number {
    const { slots, rows, width } = this;
    const mask = slots.length - 1;
    let index = hash & mask;
    for (let slot = slots[index]; slot !== 0; slot = slots[index]) {
      if (((slot ^ hash) & ~mask) === 0 && this.equals((slot & mask) - 1, words, offset)) return (slot & mask) - 1;
      index = (index + 1) & mask;
    }
    const id = rows.length;
    if (id >= this.limit) return FULL;
    const chunk = rows.extend();
    const start = rows.offsetOf(id);
    for (let word = 0; word < width; word++) chunk[start + word] = words[offset + word];
    slots[index] = (hash & ~mask) | (id + 1);
    if (id >= this.growAt) this.reindex();
    return id;
  }

  /** Adds `count` records from `start`, each a hash and then a state, and overwrites each hash with what `add` gave. */
  addRecords(records: Int32Array, start: number, count: number): void {
    const stride = this.width + 1;
    const end = start + count * stride;
    for (let from = start; from < end; from += READ_AHEAD * stride) {
      const to = Math.min(end, from + READ_AHEAD * stride);
      this.readAhead(records, from, to, stride);
      for (let at = from; at < to; at += stride) records[at] = this.add(records, at + 1, records[at]);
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
    while (size > length * MAX_LOAD && length < 2 ** 30) length *= length < SMALL_SLOTS ? 4 : 2;
    const slots = new Int32Array(length);
    const mask = length - 1;
    this.rows.donate(this.slots);
    this.slots = slots;
    this.growAt = length * MAX_LOAD;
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
