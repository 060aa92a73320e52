import type { Playhouse } from '../model/playhouse.ts';
import type { Card } from '../spec/cards.ts';
import { InputError } from '../spec/errors.ts';
import type { PackedBag } from '../table/bag.ts';
import { PackedCardZone } from '../table/card-zone.ts';
import type { Label } from '../table/labels.ts';
import type { PackedTable, PackedZone } from '../table/packed-table.ts';
import { PackedPile } from '../table/pile.ts';
import { cardIn } from './card-in.ts';
import type { PositionFile } from './file.ts';
import { byName, cardNames, fold, type Names } from './names.ts';
import { valueFor } from './values.ts';

/** One place of a zone: a card, an unseen card of a listed shuffle, an unnamed card, or all that are left over. */
export type Place =
  | { readonly kind: 'card'; readonly card: Card; readonly owner?: string }
  | { readonly kind: 'shuffled'; readonly pool: PackedBag }
  | { readonly kind: 'unnamed' | 'rest' };

type Mapping = Readonly<Record<string, unknown>>;

const isMapping = (value: unknown): value is Mapping =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const UNSEEN = /^(?:\?|(?:unseen|unknown|hidden|face[ -]?down)(?: cards?)?|cards?)(?: from (.+))?$/i;

/** What a position file says of a table, with every name looked up. */
export class Sketch {
  /** The places of each zone that it names, in the order of the table's JSON, and of each shuffle that it lists. */
  readonly places = new Map<PackedCardZone, Place[]>();
  readonly values = new Map<string, Label>();
  private readonly table: PackedTable;
  private readonly zones: Names<PackedZone>;
  private readonly cards: Names<Card>;
  private readonly pools: Names<PackedBag>;
  private readonly at: NonNullable<PositionFile['at']>;

  constructor(
    private readonly house: Playhouse,
    { table: zones, shuffles, at = (_path, check) => check() }: PositionFile,
  ) {
    const { table } = house;
    this.table = table;
    this.zones = byName(table.layout.zones as readonly PackedZone[]);
    this.cards = cardNames(table.pack.cards);
    this.pools = byName(table.pack.pools);
    this.at = at;
    for (const [name, cards] of Object.entries(shuffles ?? {}))
      at(['shuffles', name], () => this.listShuffle(this.pools.get('shuffle', name), cards));
    this.readZones(zones ?? {}, []);
  }

  /** A pool of the pile for which no cards are listed yet. */
  freePool(pile: PackedPile): PackedBag {
    const pool = pile.pools.find((own) => !this.places.has(own));
    if (pool) return pool;
    throw new InputError(
      pile.pools.length === 0
        ? `${pile.name} is never shuffled, so list its cards in order.`
        : `${pile.name} has too many separate shuffles. Name the other unseen cards too, with "shuffled".`,
    );
  }

  /** Zones may be grouped under any first part of their names. Cards given for a group go to its first bag or pile. */
  private readZones(group: Mapping, keys: readonly string[]): void {
    for (const [key, value] of Object.entries(group)) {
      const path = [...keys, key];
      const name = path.join('.');
      const beginsWithIt = (zone: { name: string }): boolean =>
        zone.name.split('.').some((_, end, parts) => fold(parts.slice(0, end).join('.')) === fold(name));
      const members = this.zones.find(name) ? [] : this.table.layout.zones.filter(beginsWithIt);
      const isNumbered = Array.isArray(value) && members.some((zone) => fold(zone.name).startsWith(fold(`${name}.1`)));
      const isSeat = byName(this.table.layout.seats).find(name) !== undefined;
      const main = isSeat ? undefined : members.find((zone) => zone instanceof PackedCardZone);
      if (members.length > 0 && (value === null || isMapping(value))) this.readZones(value ?? {}, path);
      else if (isNumbered) this.readZones(Object.fromEntries(value.map((item, index) => [index + 1, item])), path);
      else
        this.at(['table', ...path], () => this.readZone((main as PackedZone) ?? this.zones.get('zone', name), value));
    }
  }

  private readZone(zone: PackedZone, value: unknown): void {
    if (this.places.has(zone as PackedCardZone) || this.values.has(zone.name))
      throw new InputError(`${zone.name} is given twice.`);
    if (zone instanceof PackedCardZone) this.places.set(zone, this.placesIn(zone, value));
    else if (isMapping(value)) throw new InputError(`${zone.name} takes one value.`);
    else this.values.set(zone.name, valueFor(zone, String(value ?? '')));
  }

  private listShuffle(pool: PackedBag, value: unknown): number {
    if (this.places.has(pool)) throw new InputError(`The shuffle ${pool.name} is given twice.`);
    const places = this.placesIn(pool, value);
    if (places.some(({ kind }) => kind !== 'card')) throw new InputError(`Name each card of the shuffle ${pool.name}.`);
    this.places.set(pool, places);
    return places.length;
  }

  private placesIn(zone: PackedCardZone, value: unknown): Place[] {
    if (typeof value === 'number' && this.cards.find(String(value)))
      throw new InputError(`${zone.name}: ${value} could be a card or a count. Write [${value}] or "${value} unseen".`);
    const places: Place[] = [];
    for (const entry of [value ?? []].flat()) {
      places.push(...(isMapping(entry) ? this.shuffledIn(zone, entry) : this.placesFor(zone, String(entry ?? ''))));
      this.expectRoom(zone, places.filter(({ kind }) => kind !== 'rest').length);
    }
    return places;
  }

  private shuffledIn(zone: PackedCardZone, entry: Mapping): Place[] {
    const [[key, cards] = [''], ...others] = Object.entries(entry);
    if (fold(key) !== 'shuffled' || others.length > 0 || !(zone instanceof PackedPile))
      throw new InputError(
        `${zone.name} must be a list of cards${zone instanceof PackedPile ? ', or "shuffled:" and a list' : ''}.`,
      );
    const pool = this.freePool(zone);
    return new Array<Place>(this.listShuffle(pool, cards)).fill({ kind: 'shuffled', pool });
  }

  private placesFor(zone: PackedCardZone, typed: string): Place[] {
    const text = typed.trim().replace(/\s+/g, ' ');
    const parts = text.split(/[,;]/);
    const whole = this.placeFor(zone, text, parts.length > 1);
    if (whole) return [whole];
    if (parts.length > 1) return parts.flatMap((part) => this.placesFor(zone, part));
    if (/^(none|empty|)$/i.test(text)) return [];
    const { count, item = 'unseen' } =
      (
        /^(?<item>.+?) ?[x×*] ?(?<count>\d+)$/i.exec(text) ??
        /^(?<count>\d+)(?:(?: ?[x×*] ?| )(?<item>.+))?$/i.exec(text)
      )?.groups ?? {};
    const repeated = count === undefined ? undefined : this.placeFor(zone, item);
    if (repeated) return new Array<Place>(this.expectRoom(zone, Number(count))).fill(repeated);
    const words = text.split(' ').map((word) => this.placeFor(zone, word));
    if (words.every((place) => place !== undefined)) return words;
    return [{ kind: 'card', card: this.cards.get(`card in ${zone.name}`, text.replace(/ ?@.*/, '')) }];
  }

  /** `mustBeExact` keeps a list of cards from being taken for a loose spelling of one. */
  private placeFor(zone: PackedCardZone, text: string, mustBeExact = false): Place | undefined {
    const isMarked = zone instanceof PackedPile && zone.marked;
    const [, name = text, owner] = /^([^@]+?) ?@ ?([^@]+)$/.exec(text) ?? [];
    const card = mustBeExact ? this.table.pack.find(name) : cardIn(this.house, this.cards, zone, name);
    const seat = owner === undefined ? undefined : byName(this.table.layout.seats).find(owner);
    if (card && (isMarked ? seat : owner === undefined)) return { kind: 'card', card, owner: seat?.name };
    // What follows the @ may be a count as well as a seat.
    if (mustBeExact || /[x×*] ?\d+$/i.test(owner ?? '')) return undefined;
    if (card && !isMarked) throw new InputError(`The cards of ${zone.name} have no owners, so write just ${name}.`);
    if (card) {
      const owners = this.table.pack.seatNames.map((seatName) => `${name}@${seatName}`);
      throw new InputError(`${text} in ${zone.name} needs its owner. Choose from: ${owners.join(', ')}.`);
    }
    const unseen = UNSEEN.exec(text);
    if (!unseen && !/^(the )?rest$/i.test(text)) return undefined;
    if (isMarked) throw new InputError(`Name each card of ${zone.name}, with its owner.`);
    if (!unseen?.[1]) return { kind: unseen ? 'unnamed' : 'rest' };
    const pool = this.pools.get('shuffle', unseen[1]);
    if (!this.places.has(pool)) throw new InputError(`List the cards of ${unseen[1]} under "shuffles".`);
    if (!(zone instanceof PackedPile))
      throw new InputError(`${zone.name} is no pile, so it cannot hold part of a shuffle.`);
    return { kind: 'shuffled', pool };
  }

  private expectRoom(zone: PackedCardZone, count: number): number {
    const room = Math.min(zone.capacity, this.table.pack.room - 1);
    if (count > room) throw new InputError(`${zone.name} has ${count} cards, and holds at most ${room}.`);
    return count;
  }
}
