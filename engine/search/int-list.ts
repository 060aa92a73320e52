const CHUNK_BITS = 14;
const CHUNK_MASK = 2 ** CHUNK_BITS - 1;

/** A growing list of rows of 32-bit integers that never copies itself. */
export class IntList {
  length = 0;
  private readonly chunks: Int32Array[] = [];

  constructor(readonly width: number = 1) {}

  chunkOf(row: number): Int32Array {
    return this.chunks[row >>> CHUNK_BITS];
  }

  offsetOf(row: number): number {
    return (row & CHUNK_MASK) * this.width;
  }

  /** Takes memory that is no longer needed as room for later rows, rather than wait for it to be collected. */
  donate(words: Int32Array): void {
    const size = (CHUNK_MASK + 1) * this.width;
    for (let start = 0; start + size <= words.length; start += size)
      this.chunks.push(words.subarray(start, start + size));
  }

  /** Adds a row for the caller to fill, and gives its chunk. */
  extend(): Int32Array {
    const row = this.length++;
    if (row >>> CHUNK_BITS === this.chunks.length) this.chunks.push(new Int32Array((CHUNK_MASK + 1) * this.width));
    return this.chunks[row >>> CHUNK_BITS];
  }

  growTo(length: number): void {
    while (this.chunks.length * (CHUNK_MASK + 1) < length)
      this.chunks.push(new Int32Array((CHUNK_MASK + 1) * this.width));
    this.length = length;
  }

  /** For a list of width 1, as are `set` and `push`. */
  get(row: number): number {
    return this.chunks[row >>> CHUNK_BITS][row & CHUNK_MASK];
  }

  set(row: number, value: number): void {
    this.chunks[row >>> CHUNK_BITS][row & CHUNK_MASK] = value;
  }

  push(value: number): void {
    const row = this.length;
    this.extend()[row & CHUNK_MASK] = value;
  }

  /** Views of the rows from `from` up to `to`, in order. */
  *spans(from: number, to: number): Generator<Int32Array> {
    for (let row = from; row < to; ) {
      const rows = Math.min(to - row, CHUNK_MASK + 1 - (row & CHUNK_MASK));
      yield this.chunkOf(row).subarray(this.offsetOf(row), this.offsetOf(row) + rows * this.width);
      row += rows;
    }
  }
}
