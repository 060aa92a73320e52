import { PackedBag } from './bag.ts';
import type { PackedCardZone } from './card-zone.ts';
import { tooManyCards } from './faults.ts';
import { generate, lines, range } from './generate.ts';
import { bitsFor } from './memory.ts';
import type { PackedTable } from './packed-table.ts';
import { shifterFor } from './shifter.ts';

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

/**
 * The packed form is one long number. Its low bits hold only those places of each pile that are in use, and the
 * fields lie above them. The code is generated, from numbers alone, so that every zone and shift is a constant.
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
  const placeBits = Math.min(
    pack.room * Math.max(0, ...longPiles.map(({ bits }) => bits)),
    longPiles.reduce((sum, { capacity, bits }) => sum + capacity * bits, 0),
  );
  const width = Math.max(1, Math.ceil(fields.reduce((sum, { bits }) => sum + bits, placeBits) / 32));

  const { shiftIn, shiftOut, prologue, toWords, fromWords } = shifterFor(Math.ceil(placeBits / 32));
  const pileScope = (pile: PackedCardZone, body: string): string =>
    `{ const { size } = t${nameOf(pile)}; let headBits = size * ${pile.bits}; ${body} }`;
  const ifTail = (pile: PackedCardZone, body: string): string =>
    pile.capacity > pile.inHead ? `if (size > ${pile.inHead}) { headBits = ${pile.inHead * pile.bits}; ${body} }` : '';
  const packPile = (pile: PackedCardZone): string =>
    pileScope(
      pile,
      ifTail(
        pile,
        `for (let at = ${pile.tailBase} + size - 1; at >= ${pile.tailBase + pile.inHead}; at--) { ${shiftIn('tTails[at]', `${pile.bits}`)} }`,
      ) + shiftIn(`t${nameOf(pile)}.head`, 'headBits'),
    );
  const unpackPile = (pile: PackedCardZone): string =>
    pileScope(
      pile,
      ifTail(pile, '') +
        shiftOut(`t${nameOf(pile)}.head = o${nameOf(pile)}.head`, 'headBits') +
        ifTail(
          pile,
          `for (let at = ${pile.tailBase + pile.inHead}; at < ${pile.tailBase} + size; at++) { ${shiftOut('tTails[at] = oTails[at]', `${pile.bits}`)} }`,
        ),
    );

  const writes: string[] = [];
  const reads: string[] = [];
  let cursor = placeBits;
  for (const { path, bits } of fields) {
    const word = cursor >> 5;
    const shift = cursor & 31;
    const spills = shift + bits > 32;
    cursor += bits;
    writes.push(`w${word} |= t${path} << ${shift};${spills ? ` w${word + 1} |= t${path} >> ${32 - shift};` : ''}`);
    reads.push(
      `t${path} = o${path} = ((w${word} >>> ${shift})${spills ? ` | (w${word + 1} << ${32 - shift})` : ''}) & ${2 ** bits - 1};`,
    );
  }

  const sizeOf = (bag: PackedBag): string =>
    [
      '0',
      ...range(0, bag.inHead).map((index) => `((t${nameOf(bag)}.head >> ${index * bag.bits}) & ${bag.mask})`),
      ...tailOf(bag).map((path) => `t${path}`),
    ].join(' + ');
  const paths = [
    ...scalars.map((_, index) => `Scalar${index}.head`),
    ...cardZones.flatMap((zone) => [`${nameOf(zone)}.head`, `${nameOf(zone)}.size`]),
  ];
  const copyTails = (to: string, from: string): string =>
    `if (memory.tailsChanged) { ${to}Tails.set(${from}Tails); memory.tailsChanged = false; }`;
  const copy = (to: string, from: string): string =>
    lines(paths, (path) => `${to}${path} = ${from}${path};`) + copyTails(to, from);
  const declare = (prefix: string, holder: string): string => `
    const ${prefix}Tails = ${holder}.memory.tails;
    const [${scalars.map((_, index) => `${prefix}Scalar${index}`)}] = ${holder}.scalars;
    const [${cardZones.map((zone) => prefix + nameOf(zone))}] = ${holder}.cardZones;`;

  const source = `${declare('t', 'table')} ${declare('o', 'origin')}
    const { memory } = table;
    ${prologue}
    return {
      width: ${width},
      pack(words, offset) {
        ${lines(range(0, width), (word) => `let w${word} = 0;`)}
        ${fromWords}
        ${lines(longPiles, packPile)}
        ${toWords}
        if (((${['0', ...piles.map((pile) => `t${nameOf(pile)}.size`)].join(' + ')}) | 0) > ${pack.room}) throw tooManyCards();
        ${writes.join('\n')}
        ${lines(range(0, width), (word) => `words[offset + ${word}] = w${word};`)}
      },
      unpack(words, offset) {
        ${copyTails('t', 'o')}
        ${lines(range(0, width), (word) => `let w${word} = words[offset + ${word}];`)}
        ${reads.join('\n')}
        ${lines(bags, (bag) => `t${nameOf(bag)}.size = o${nameOf(bag)}.size = (${sizeOf(bag)}) | 0;`)}
        ${fromWords}
        ${lines(longPiles.toReversed(), unpackPile)}
      },
      revert() { ${copy('t', 'o')} },
      commit() { ${copy('o', 't')} },
    };`;
  return generate(source, { table, origin, tooManyCards });
}
