/** Orders two packed states. */
export function compare(left: Int32Array, leftAt: number, right: Int32Array, rightAt: number, width: number): number {
  for (let word = 0; word < width; word++) {
    if (left[leftAt + word] !== right[rightAt + word]) return left[leftAt + word] - right[rightAt + word];
  }
  return 0;
}

/** Some packed states, one after another, and room for the next. */
export class Row {
  words: Int32Array;
  end = 0;

  constructor(private readonly width: number) {
    this.words = new Int32Array(width);
  }

  /** Keeps the state that has been packed at `end`. */
  keep(): void {
    this.end += this.width;
    if (this.end < this.words.length) return;
    const words = new Int32Array(this.end * 2);
    words.set(this.words);
    this.words = words;
  }

  has(words: Int32Array, offset: number): boolean {
    for (let at = 0; at < this.end; at += this.width)
      if (compare(this.words, at, words, offset, this.width) === 0) return true;
    return false;
  }

  covers({ words, end }: Row): boolean {
    for (let at = 0; at < end; at += this.width) if (!this.has(words, at)) return false;
    return true;
  }
}
