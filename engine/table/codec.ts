import { PackedBag } from './bag.ts';
import type { PackedCardZone } from './card-zone.ts';
import { tooManyCards } from './faults.ts';
import { bitsFor } from './memory.ts';
import type { PackedTable } from './packed-table.ts';

/** A pile of no more bits than this always gets its full room. */
const SMALL_PILE_BITS = 8;

/** Moves the contents of a table between itself, its origin and a fixed number of packed words. */
export interface Codec {
  readonly width: number;
  pack(words: Int32Array, offset: number): void;
  /** Fills the table and its origin alike. */
  unpack(words: Int32Array, offset: number): void;
  /** Makes the table equal its origin. */
  revert(): void;
  /** Makes the origin equal the table. */
  commit(): void;
}

/** Some bits at a fixed place of the packed form. `path` reaches them from the table `t` or the origin `o`. */
interface Field {
  readonly path: string;
  readonly bits: number;
}

let compiled = 0;

const maskOf = (bits: number): number => 2 ** bits - 1;
const lines = <Item>(items: readonly Item[], write: (item: Item) => string): string => items.map(write).join('\n');
const range = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, to - from) }, (_, index) => from + index);

/** Appends `bits` bits at the cursor `at`, with no branch to mispredict. */
const append = (value: string, bits: string): string =>
  `words[offset + (at >> 5)] |= ${value} << at; words[offset + ((at + ${bits}) >> 5)] |= (${value} >> 1) >> ~at; at += ${bits};`;
const readInto = (target: string, bits: string): string =>
  `${target} = ((words[offset + (at >> 5)] >>> at) | ((words[offset + ((at + ${bits}) >> 5)] << 1) << ~at)) & ((1 << ${bits}) - 1); at += ${bits};`;

/**
 * The packed form is one string of bits: first the fields, then only those places of each pile that are in use.
 * The code is generated, from numbers alone, so that every zone, shift and offset is a constant.
 */
export function compileCodec(table: PackedTable, origin: PackedTable): Codec {
  const { scalars, cardZones, piles, pack } = table;
  const nameOf = (zone: PackedCardZone): string => `Zone${cardZones.indexOf(zone)}`;
  const bags = cardZones.filter((zone) => zone instanceof PackedBag);
  const longPiles = piles.filter(({ capacity, bits }) => capacity * bits > SMALL_PILE_BITS);
  const tailOf = (zone: PackedCardZone): string[] =>
    range(zone.inHead, zone.shape.length).map((index) => `Tails[${zone.tailBase + index}]`);
  const headOf = (zone: PackedCardZone): Field => ({ path: `${nameOf(zone)}.head`, bits: zone.inHead * zone.bits });
  const fields: Field[] = [
    ...scalars.map(({ bits }, index) => ({ path: `Scalar${index}.head`, bits })),
    ...bags.flatMap((bag) => [headOf(bag), ...tailOf(bag).map((path) => ({ path, bits: bag.bits }))]),
    ...piles.map((pile) => ({ path: `${nameOf(pile)}.size`, bits: bitsFor(pile.capacity) })),
    ...piles.filter((pile) => !longPiles.includes(pile)).map(headOf),
  ].filter(({ bits }) => bits > 0);

  const wordParts: string[][] = [[]];
  const reads: string[] = [];
  let fieldBits = 0;
  for (const { path, bits } of fields) {
    const word = fieldBits >> 5;
    const shift = fieldBits & 31;
    const spills = shift + bits > 32;
    fieldBits += bits;
    wordParts[word].push(`(t${path} << ${shift})`);
    wordParts[fieldBits >> 5] ??= spills ? [`(t${path} >> ${32 - shift})`] : [];
    reads.push(
      `t${path} = o${path} = ((w${word} >>> ${shift})${spills ? ` | (w${word + 1} << ${32 - shift})` : ''}) & ${maskOf(bits)};`,
    );
  }
  const placeBits = Math.min(
    pack.room * Math.max(0, ...longPiles.map(({ bits }) => bits)),
    longPiles.reduce((sum, { capacity, bits }) => sum + capacity * bits, 0),
  );
  // One spare bit keeps the cursor inside the state.
  const width = ((fieldBits + placeBits) >> 5) + 1;

  const sizeOf = (bag: PackedBag): string =>
    [
      '0',
      ...range(0, bag.inHead).map((index) => `((t${nameOf(bag)}.head >> ${index * bag.bits}) & ${bag.mask})`),
      ...tailOf(bag).map((path) => `t${path}`),
    ].join(' + ');
  const eachPile = (write: (pile: PackedCardZone, name: string) => string): string =>
    lines(
      longPiles,
      (pile) =>
        `{ const { size } = t${nameOf(pile)}, headBits = Math.min(size, ${pile.inHead}) * ${pile.bits}; ${write(pile, nameOf(pile))} }`,
    );
  const eachTail = (pile: PackedCardZone, body: string): string =>
    pile.capacity > pile.inHead
      ? `for (let place = ${pile.tailBase + pile.inHead}; place < ${pile.tailBase} + size; place++) { ${body} }`
      : '';
  const paths = [
    ...scalars.map((_, index) => `Scalar${index}.head`),
    ...cardZones.flatMap((zone) => [`${nameOf(zone)}.head`, `${nameOf(zone)}.size`]),
  ];
  const copy = (to: string, from: string): string => `
    ${lines(paths, (path) => `${to}${path} = ${from}${path};`)}
    if (memory.tailsChanged) { ${to}Tails.set(${from}Tails); memory.tailsChanged = false; }`;
  const declare = (prefix: string, holder: string): string => `
    const ${prefix}Tails = ${holder}.memory.tails;
    const [${scalars.map((_, index) => `${prefix}Scalar${index}`)}] = ${holder}.scalars;
    const [${cardZones.map((zone) => prefix + nameOf(zone))}] = ${holder}.cardZones;`;

  const source = `${declare('t', 'table')} ${declare('o', 'origin')}
    const { memory } = table;
    return {
      width: ${width},
      pack(words, offset) {
        if (${['0', ...piles.map((pile) => `t${nameOf(pile)}.size`)].join(' + ')} > ${pack.room}) throw tooManyCards();
        ${lines(range(0, width), (word) => `words[offset + ${word}] = ${wordParts[word]?.join(' | ') || 0};`)}
        let at = ${fieldBits};
        ${eachPile((pile, name) => append(`t${name}.head`, 'headBits') + eachTail(pile, append('tTails[place]', `${pile.bits}`)))}
      },
      unpack(words, offset) {
        if (memory.tailsChanged) { tTails.set(oTails); memory.tailsChanged = false; }
        ${lines(range(0, (fieldBits + 31) >> 5), (word) => `const w${word} = words[offset + ${word}];`)}
        ${reads.join('\n')}
        ${lines(bags, (bag) => `t${nameOf(bag)}.size = o${nameOf(bag)}.size = ${sizeOf(bag)};`)}
        let at = ${fieldBits};
        ${eachPile((pile, name) => readInto(`t${name}.head = o${name}.head`, 'headBits') + eachTail(pile, readInto('tTails[place] = oTails[place]', `${pile.bits}`)))}
      },
      revert() { ${copy('t', 'o')} },
      commit() { ${copy('o', 't')} },
    };`;
  // V8 caches code by its text, and treats the zones as constants only in code that one table has to itself.
  return new Function('table', 'origin', 'tooManyCards', `${source} // ${compiled++}`)(table, origin, tooManyCards);
}
