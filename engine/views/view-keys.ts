import type { Playhouse } from '../model/playhouse.ts';
import { PackedBag } from '../table/bag.ts';
import { PackedCardZone } from '../table/card-zone.ts';
import { generate, lines } from '../table/generate.ts';
import { bitsFor } from '../table/memory.ts';
import type { PackedZone } from '../table/packed-table.ts';
import { PackedPile } from '../table/pile.ts';

export const KEY_WORDS = 2;

/** A running 64-bit hash. */
class Hash {
  low = 0;
  high = 0;

  add(word: number): void {
    const low = Math.imul(this.low ^ word, 0x9e3779b1);
    const mixed = Math.imul(this.high + low + 1, 0x85ebca6b);
    this.high = mixed ^ (mixed >>> 13);
    this.low = low ^ (low >>> 15) ^ (this.high << 7);
  }

  addBag(bag: PackedBag): void {
    for (let kind = 0, left = bag.size; left > 0; kind++) {
      const count = bag.numberAt(kind);
      if (count > 0) this.add((kind << 16) | count);
      left -= count;
    }
  }

  /** Every number from `unseen` up counts the same. */
  addPile(pile: PackedPile, unseen: number): void {
    for (let at = pile.size - 1; at >= 0; at--) this.add(Math.min(pile.numberAt(at), unseen));
  }
}

/** Code that gives a number of so many bits or, with no `bits`, a statement that adds to the hash. */
interface Part {
  readonly code: string;
  readonly bits?: number;
}

/** What lies in a zone. An unseen card counts the same whichever shuffle it belongs to. */
function contentsOf(zone: PackedZone, name: string, { cards, pools }: Playhouse['table']['pack']): Part {
  if (!(zone instanceof PackedCardZone)) return { code: `${name}.head`, bits: zone.bits };
  const mixesPools = zone instanceof PackedPile && !zone.marked && pools.length > 1;
  if (!zone.hasTail && !mixesPools) return { code: `${name}.head`, bits: zone.inHead * zone.bits };
  if (zone instanceof PackedBag) return { code: `hash.addBag(${name});` };
  return { code: `hash.addPile(${name}, ${mixesPools ? cards.length : zone.mask});` };
}

/** Code that hashes some parts, with as many to a word as fit. */
function hashing(parts: readonly Part[]): string {
  const words: { fields: string[]; used: number }[] = [];
  for (const { code, bits } of parts) {
    if (!bits) continue;
    const word = words.find(({ used }) => used + bits <= 32) ?? { fields: [], used: 0 };
    if (word.used === 0) words.push(word);
    word.fields.push(`${code} << ${word.used}`);
    word.used += bits;
  }
  const statements = parts.filter(({ bits }) => bits === undefined).map(({ code }) => code);
  return [...words.map(({ fields }) => `hash.add(${fields.join(' | ')});`), ...statements].join('\n');
}

/**
 * A 64-bit hash of each seat's view, far cheaper than `viewOf`. Equal views always have equal keys, so keys that
 * differ prove that views differ. Keys that match only suggest that they match.
 */
export class ViewKeys {
  /** `KEY_WORDS` words a seat, as of the last `update`. */
  readonly words: Int32Array;
  /** Hashes the table as it now stands: first what is public, and from there what each seat alone sees. */
  readonly update: () => void;

  constructor({ table }: Playhouse) {
    const { layout, pack, phase } = table;
    const zones = (layout.zones as readonly PackedZone[]).map((zone, index) => {
      const name = `zone${index}`;
      return { zone, name, contents: contentsOf(zone, name, pack) };
    });
    const sizes = zones.flatMap(({ zone, name }) =>
      zone instanceof PackedCardZone ? { code: `${name}.size`, bits: bitsFor(zone.capacity) } : [],
    );
    const fixed = zones.filter(({ zone }) => zone.hasFixedVisibility);
    const open = fixed.filter(({ zone }) => zone.seenBy === 'all').map(({ contents }) => contents);
    const ownParts = (seat: number): Part[] =>
      zones.flatMap(({ zone, name, contents }) => {
        if (zone.hasFixedVisibility) return zone.seenBy === 'owner' && zone.owner === seat ? contents : [];
        return { code: `if (${name}.isSeenBy(${seat})) { hash.add(1); ${hashing([contents])} } else hash.add(0);` };
      });
    const keyOf = ({ index }: { index: number }): string => `hash.low = low; hash.high = high;
      hash.add(${index});
      ${hashing(ownParts(index))}
      words[${index * KEY_WORDS}] = hash.low; words[${index * KEY_WORDS + 1}] = hash.high;`;
    // Generated, so that a fixed visibility costs nothing.
    const source = `const [${zones.map(({ name }) => name)}] = zones;
      return () => {
        hash.low = hash.high = 0;
        ${hashing([{ code: 'phase.head', bits: phase.bits }, ...sizes, ...open])}
        const { low, high } = hash;
        ${lines(layout.seats, keyOf)}
      };`;
    this.words = new Int32Array(layout.seats.length * KEY_WORDS);
    this.update = generate(source, { zones: layout.zones, phase, words: this.words, hash: new Hash() });
  }

  matches(other: ViewKeys, seat: number): boolean {
    const at = seat * KEY_WORDS;
    return this.words[at] === other.words[at] && this.words[at + 1] === other.words[at + 1];
  }
}
