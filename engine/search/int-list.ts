const CHUNK_BITS = 16;
const CHUNK_MASK = 2 ** CHUNK_BITS - 1;

/** A growing list of 32-bit integers that never copies itself. */
export class IntList {
  length = 0;
  private readonly chunks: Int32Array[] = [];

  get(index: number): number {
    return this.chunks[index >>> CHUNK_BITS][index & CHUNK_MASK];
  }

  push(value: number): void {
    const index = this.length++;
    if ((index & CHUNK_MASK) === 0) this.chunks.push(new Int32Array(CHUNK_MASK + 1));
    this.chunks[index >>> CHUNK_BITS][index & CHUNK_MASK] = value;
  }
}
