const CHUNK_BITS = 14;
const CHUNK_MASK = 2 ** CHUNK_BITS - 1;
const MAX_LOAD = 0.7;

/** The most states that one set can number. */
export const MAX_STATES = Math.floor(2 ** 30 * MAX_LOAD);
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
  size = 0;
  private readonly chunks: Int32Array[] = [];
  private slots = new Int32Array(2 ** 12);
  private mask = 2 ** 12 - 1;
  private growAt = Math.floor(2 ** 12 * MAX_LOAD);

  constructor(
    readonly width: number,
    private readonly limit: number = MAX_STATES,
  ) {}

  /** The bytes that the next growth of the table will ask for, once it is near. */
  get bytesToGrow(): number {
    return this.size > this.growAt * 0.9 ? this.slots.byteLength * 2 : 0;
  }

  wordsOf(id: number): Int32Array {
    return this.chunks[id >>> CHUNK_BITS];
  }

  offsetOf(id: number): number {
    return (id & CHUNK_MASK) * this.width;
  }

  /** Reads a hash's slot. Reading a batch of them first lets their cache misses overlap. */
  touch(hash: number): number {
    return this.slots[hash & this.mask];
  }

  /** The state's number, which is `size` if it is new, or `FULL` if it is new and there is no room. */
  add(words: Int32Array, offset: number, hash: number = hashWords(words, offset, this.width)): number {
    const { slots, mask } = this;
    let index = hash & mask;
    for (let slot = slots[index]; slot !== 0; slot = slots[index]) {
      if (((slot ^ hash) & ~mask) === 0 && this.equals((slot & mask) - 1, words, offset)) return (slot & mask) - 1;
      index = (index + 1) & mask;
    }
    const { size: id, width } = this;
    if (id >= this.limit) return FULL;
    if ((id & CHUNK_MASK) === 0) this.chunks.push(new Int32Array((CHUNK_MASK + 1) * width));
    const chunk = this.wordsOf(id);
    const start = this.offsetOf(id);
    for (let word = 0; word < width; word++) chunk[start + word] = words[offset + word];
    slots[index] = (hash & ~mask) | (id + 1);
    if (++this.size > this.growAt) this.grow();
    return id;
  }

  equals(id: number, words: Int32Array, offset: number): boolean {
    const chunk = this.wordsOf(id);
    const start = this.offsetOf(id);
    for (let word = 0; word < this.width; word++) if (chunk[start + word] !== words[offset + word]) return false;
    return true;
  }

  private grow(): void {
    const slots = new Int32Array(this.slots.length * (this.slots.length < 2 ** 24 ? 4 : 2));
    const mask = slots.length - 1;
    for (let id = 0; id < this.size; id++) {
      const hash = hashWords(this.wordsOf(id), this.offsetOf(id), this.width);
      let index = hash & mask;
      while (slots[index] !== 0) index = (index + 1) & mask;
      slots[index] = (hash & ~mask) | (id + 1);
    }
    this.slots = slots;
    this.mask = mask;
    this.growAt = Math.floor(slots.length * MAX_LOAD);
  }
}
