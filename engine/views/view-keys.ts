import type { Playhouse } from '../model/playhouse.ts';
import { PackedBag } from '../table/bag.ts';
import { PackedCardZone } from '../table/card-zone.ts';
import { PackedCounter } from '../table/counter.ts';
import type { PackedZone } from '../table/packed-table.ts';
import { PackedPile } from '../table/pile.ts';

export const KEY_WORDS = 2;
/** V8 neither optimises a very long function nor inlines much into one. */
const ZONES_PER_FUNCTION = 12;

/** Folds a number into the two words `low` and `high` of generated code. */
const mix = (value: string): string =>
  `low = Math.imul(low ^ (${value}), 0x9e3779b1); high = Math.imul(high + low, 0x85ebca6b); high ^= high >>> 13; low ^= (low >>> 15) ^ (high << 7);`;
const begin = (number: number): string =>
  `low = ${Math.imul(number, 0x27d4eb2f)}; high = ${Math.imul(number, 0x165667b1)};`;

/** Code that mixes in what lies in a zone. An unseen card counts the same whichever shuffle it belongs to. */
function contentsOf(zone: PackedZone, name: string, kinds: number): string {
  if (zone instanceof PackedBag) {
    return `for (let kind = 0, left = ${name}.size; left > 0; kind++) {
      const count = ${name}.numberAt(kind);
      if (count > 0) { left -= count; ${mix('kind << 16 | count')} }
    }`;
  }
  if (!(zone instanceof PackedPile)) return mix(zone instanceof PackedCounter ? `${name}.value` : `${name}.head`);
  const place = zone.marked ? `${name}.numberAt(at)` : `Math.min(${name}.numberAt(at), ${kinds})`;
  return `for (let at = ${name}.size - 1; at >= 0; at--) { ${mix(place)} }`;
}

/**
 * A 64-bit hash of each seat's view, far cheaper than `viewOf`. Equal views always have equal keys, so keys that
 * differ prove that views differ. Keys that match only suggest that they match.
 */
export class ViewKeys {
  /** `KEY_WORDS` words a seat, as of the last `update`. */
  readonly words: Int32Array;
  /** Hashes the table as it now stands. A seat's key is the exclusive or of the hashes of the zones that it sees. */
  readonly update: () => void;

  constructor(house: Playhouse) {
    const { layout, pack } = house.table;
    const zones = layout.zones as readonly PackedZone[];
    const seats = layout.seats.map(({ index }) => index);
    const parts = zones.map((zone, index) => {
      const name = `zone${index}`;
      const toOwner = zone.owner === undefined ? '' : `low${zone.owner} ^= low; high${zone.owner} ^= high;`;
      return `seenBy = ${zone.hasFixedVisibility ? JSON.stringify(zone.seenBy) : `${name}.seenBy`};
        if (seenBy !== 'nobody') {
          ${begin(index + 2)} ${contentsOf(zone, name, pack.cards.length)} ${mix('0')}
          if (seenBy === 'all') { lowAll ^= low; highAll ^= high; } else if (seenBy === 'owner') { ${toOwner} }
        }`;
    });
    const sizes = zones.map((zone, index) => (zone instanceof PackedCardZone ? mix(`zone${index}.size`) : ''));
    const eachWord = (code: (word: number, half: string, seat: number) => string): string =>
      seats.flatMap((seat) => ['low', 'high'].map((half, at) => code(seat * KEY_WORDS + at, half, seat))).join('\n');
    const groups = Array.from({ length: Math.ceil(zones.length / ZONES_PER_FUNCTION) }, (_, group) => {
      const ofGroup = (code: readonly string[]): string =>
        code.slice(group * ZONES_PER_FUNCTION, (group + 1) * ZONES_PER_FUNCTION).join('\n');
      return `function group${group}() {
        let low, high, seenBy, ${seats.map((seat) => `low${seat} = 0, high${seat} = 0`)};
        ${begin(-1 - group)} ${mix('house.phase.index')} ${ofGroup(sizes)}
        let lowAll = low, highAll = high;
        ${ofGroup(parts)}
        ${eachWord((word, half, seat) => `words[${word}] ^= ${half}All ^ ${half}${seat};`)}
      }`;
    });
    // Generated, so that each zone has call sites of its own and a fixed visibility costs nothing.
    const source = `const [${zones.map((_, index) => `zone${index}`)}] = zones;
      ${groups.join('\n')}
      return () => {
        ${eachWord((word, half, seat) => `words[${word}] = ${half === 'low' ? seat : 0};`)}
        ${groups.map((_, group) => `group${group}();`).join('\n')}
      };`;
    this.words = new Int32Array(seats.length * KEY_WORDS);
    this.update = new Function('house', 'zones', 'words', source)(house, zones, this.words);
  }

  matches(other: ViewKeys, seat: number): boolean {
    const at = seat * KEY_WORDS;
    return this.words[at] === other.words[at] && this.words[at + 1] === other.words[at + 1];
  }
}
