import type { Playhouse } from '../model/playhouse.ts';
import type { Card } from '../spec/cards.ts';
import type { Visibility } from '../spec/zones.ts';
import { PackedBag } from '../table/bag.ts';
import { PackedCounter } from '../table/counter.ts';
import { PackedMarker } from '../table/marker.ts';
import { PackedPile } from '../table/pile.ts';

export const KEY_WORDS = 2;

/**
 * A 64-bit hash of each seat's view, far cheaper than `viewOf`. Equal views always have equal keys, so keys that
 * differ prove that views differ. Keys that match only suggest that they match.
 */
export class ViewKeys {
  /** `KEY_WORDS` words a seat, as of the last `update`. */
  readonly words: Int32Array;
  private readonly bags: readonly PackedBag[];
  private readonly piles: readonly PackedPile[];
  private readonly counters: readonly PackedCounter[];
  private readonly markers: readonly PackedMarker<unknown>[];
  private readonly cards: readonly Card[];
  private low = 0;
  private high = 0;
  private zoneNumber = 0;

  constructor(private readonly house: Playhouse) {
    const { layout, pack } = house.table;
    this.words = new Int32Array(layout.seats.length * KEY_WORDS);
    this.bags = layout.zones.filter((zone) => zone instanceof PackedBag);
    this.piles = layout.zones.filter((zone) => zone instanceof PackedPile);
    this.counters = layout.zones.filter((zone) => zone instanceof PackedCounter);
    this.markers = layout.zones.filter((zone) => zone instanceof PackedMarker);
    this.cards = pack.cards;
  }

  /** Hashes the table as it now stands. A seat's key is the sum of the hashes of the zones that it sees. */
  update(): void {
    const { words, bags, piles, counters, markers, cards } = this;
    for (let word = 0; word < words.length; word++) words[word] = 0;
    this.zoneNumber = 0;
    this.begin();
    this.mix(this.house.phase.index);
    for (let index = 0; index < bags.length; index++) this.mix(bags[index].size);
    for (let index = 0; index < piles.length; index++) this.mix(piles[index].size);
    this.showTo('all', undefined);

    for (let index = 0; index < bags.length; index++) {
      const bag = bags[index];
      const { seenBy } = bag;
      this.begin();
      if (seenBy === 'nobody') continue;
      if (!bag.isEmpty) for (let card = 0; card < cards.length; card++) this.mix(bag.count(cards[card]));
      this.showTo(seenBy, bag.owner);
    }
    for (let index = 0; index < piles.length; index++) {
      const pile = piles[index];
      const { seenBy } = pile;
      this.begin();
      if (seenBy === 'nobody') continue;
      this.mixPile(pile);
      this.showTo(seenBy, pile.owner);
    }
    for (let index = 0; index < counters.length; index++) {
      const { value, seenBy, owner } = counters[index];
      this.begin();
      this.mix(value);
      this.showTo(seenBy, owner);
    }
    for (let index = 0; index < markers.length; index++) {
      const { values, value, seenBy, owner } = markers[index];
      this.begin();
      this.mix(value === values[0] ? 0 : values.indexOf(value));
      this.showTo(seenBy, owner);
    }
  }

  matches(other: ViewKeys, seat: number): boolean {
    const at = seat * KEY_WORDS;
    return this.words[at] === other.words[at] && this.words[at + 1] === other.words[at + 1];
  }

  private mixPile(pile: PackedPile): void {
    if (pile.unseen > 0) {
      for (const name of pile.read()) this.mix(this.house.table.pack.find(name)?.index ?? -1);
      return;
    }
    for (let position = pile.size - 1; position >= 0; position--) {
      this.mix(pile.cardAt(position).index);
      if (pile.marked) this.mix(pile.ownerAt(position));
    }
  }

  private begin(): void {
    this.low = Math.imul(++this.zoneNumber, 0x27d4eb2f);
    this.high = Math.imul(this.zoneNumber, 0x165667b1);
  }

  private mix(value: number): void {
    const low = Math.imul(this.low ^ value, 0x9e3779b1);
    const high = Math.imul(this.high + low, 0x85ebca6b);
    this.high = high ^ (high >>> 13);
    this.low = low ^ (low >>> 15) ^ (high << 7);
  }

  private showTo(seenBy: Visibility, owner: number | undefined): void {
    const { words } = this;
    this.mix(0);
    for (let seat = 0, at = 0; at < words.length; seat++, at += KEY_WORDS) {
      if (seenBy !== 'all' && (seenBy !== 'owner' || seat !== owner)) continue;
      words[at] += this.low;
      words[at + 1] += this.high;
    }
  }
}
