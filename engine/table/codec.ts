import { tooManyCards } from './faults.ts';
import type { Memory } from './memory.ts';
import type { PackedTable } from './packed-table.ts';
import type { PackedPile } from './pile.ts';

/** Turns a table into a fixed number of words and back: its header, then only the pile places in use. */
export interface Codec {
  readonly width: number;
  pack(memory: Memory, words: Int32Array, offset: number): void;
  /** Fills two memories alike. */
  unpack(words: Int32Array, offset: number, first: Memory, second: Memory): void;
}

/** Generated code, so that every shift and offset is a constant. It is built from numbers alone. */
export function compileCodec({ memory, piles, pack }: PackedTable): Codec {
  const packed = piles.filter(({ placeBits }) => placeBits > 0);
  const widest = Math.max(0, ...packed.map(({ placeBits }) => placeBits));
  const cardBits = Math.min(
    pack.room * widest,
    packed.reduce((sum, pile) => sum + pile.capacity * pile.placeBits, 0),
  );
  const lastWord = memory.header.length - 1;
  const width = lastWord + Math.max(1, Math.ceil((memory.lastWordBits + cardBits) / 32));
  const headerWords = [...memory.header.keys()];
  const lastWordMask = (2 ** memory.lastWordBits - 1) | 0;
  const lengthOf = ({ length }: PackedPile): string => `((h${length.word} >>> ${length.shift}) & ${length.mask})`;
  const eachPlace = (pile: PackedPile, body: string): string =>
    `for (let place = ${pile.firstPlace}, end = place + ${lengthOf(pile)}; place < end; place++) { ${body} }`;

  const packPlace = (bits: number): string => `
    const code = places[place];
    word |= code << used;
    used += ${bits};
    if (used >= 32) { words[at++] = word; used -= 32; word = code >>> (${bits} - used); }`;
  const unpackPlace = (bits: number): string => `
    let code = words[at] >>> used;
    used += ${bits};
    if (used >= 32) { at++; used -= 32; if (used > 0) code |= words[at] << (${bits} - used); }
    firstPlaces[place] = secondPlaces[place] = code & ${2 ** bits - 1};`;
  const cursor = `let at = offset + ${lastWord + (memory.lastWordBits >> 5)}, used = ${memory.lastWordBits & 31};`;

  const source = `return {
    width: ${width},
    pack({ header, places }, words, offset) {
      ${headerWords.map((word) => `const h${word} = header[${word}]; words[offset + ${word}] = h${word};`).join('\n')}
      if (${['0', ...piles.map(lengthOf)].join(' + ')} > ${pack.room}) throw tooManyCards();
      ${cursor}
      let word = ${memory.lastWordBits === 32 ? 0 : `h${lastWord}`};
      ${packed.map((pile) => eachPlace(pile, packPlace(pile.placeBits))).join('\n')}
      for (; at < offset + ${width}; word = 0) words[at++] = word;
    },
    unpack(words, offset, first, second) {
      const firstPlaces = first.places, secondPlaces = second.places;
      ${headerWords
        .map(
          (word) => `const h${word} = words[offset + ${word}] & ${word === lastWord ? lastWordMask : -1};
            first.header[${word}] = second.header[${word}] = h${word};`,
        )
        .join('\n')}
      ${cursor}
      ${packed.map((pile) => eachPlace(pile, unpackPlace(pile.placeBits))).join('\n')}
    },
  }`;
  return new Function('tooManyCards', source)(tooManyCards);
}
