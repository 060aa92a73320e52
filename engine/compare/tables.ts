import type { Playhouse, Result } from '../model/playhouse.ts';
import type { Card } from '../spec/cards.ts';
import type { Visibility } from '../spec/zones.ts';
import { PackedCardZone } from '../table/card-zone.ts';
import { type Label, sameLabel } from '../table/labels.ts';
import type { PackedZone } from '../table/packed-table.ts';
import { PackedPile } from '../table/pile.ts';
import { type Both, type Glossary, mapBoth, matchNames, sameValue } from './sides.ts';

const UNSEEN = '?';

export type TableDifference =
  | { readonly aspect: 'seats'; readonly values: Both<readonly string[]> }
  | { readonly aspect: 'result'; readonly values: Both<Result | null> }
  /** A card that no player can see is `?`, and a zone that one side lacks is null. */
  | { readonly aspect: 'table'; readonly zone: string; readonly values: Both<Label> }
  | { readonly aspect: 'sight'; readonly zone: string; readonly values: Both<Visibility> };

/** Says how one zone differs now, if it does. `areTwins` promises that both tables hold the same. */
type Watch = ((areTwins: boolean) => TableDifference | undefined) & { readonly isBlindToTwins?: boolean };

/** Sets what players can see of two tables side by side, zone by zone. Make it before either game starts. */
export class Tables {
  private readonly watches: readonly Watch[];
  /** Twins can differ only in who may see a zone. */
  private readonly twinWatches: readonly Watch[];

  constructor(houses: Both<Playhouse>, glossary: Glossary) {
    const seats = mapBoth(houses, ({ table }) => table.layout.seats.map(({ name }) => name));
    this.watches =
      seats[0].length === seats[1].length
        ? [watchResult(houses, glossary), ...watchZones(houses)]
        : [() => ({ aspect: 'seats', values: seats })];
    this.twinWatches = this.watches.filter(({ isBlindToTwins }) => !isBlindToTwins);
  }

  differ(areTwins: boolean): boolean {
    const watches = areTwins ? this.twinWatches : this.watches;
    for (let index = 0; index < watches.length; index++) if (watches[index](areTwins)) return true;
    return false;
  }

  differences(): TableDifference[] {
    return this.watches.flatMap((watch) => watch(false) ?? []);
  }
}

function watchResult(houses: Both<Playhouse>, glossary: Glossary): Watch {
  return () => {
    const [first, second] = [houses[0].result, houses[1].result];
    const isSame =
      first && second
        ? glossary.ending(first.ending) === second.ending && sameLabel(first.winners, second.winners)
        : first === second;
    return isSame ? undefined : { aspect: 'result', values: [first ?? null, second ?? null] };
  };
}

function watchZones(houses: Both<Playhouse>): Watch[] {
  // Who wins is part of the result, and what either side calls bookkeeping is no part of the table.
  const notes = houses.flatMap(({ table }) => table.layout.zones.filter((zone) => zone.isBookkeeping));
  const zones = mapBoth(houses, ({ table: { layout } }) =>
    (layout.zones as PackedZone[]).filter(
      (zone) => !layout.seats.some(({ wins }) => wins === zone) && !notes.some(({ name }) => name === zone.name),
    ),
  );
  const names = matchNames(mapBoth(zones, (own) => own.map(({ name }) => name)));
  const cards = matchCards(mapBoth(houses, ({ table }) => table.pack.cards));
  const matched = new Set(names.values());
  return [
    ...zones[0].map((zone) => {
      const partner = zones[1].find(({ name }) => name === names.get(zone.name));
      return partner ? watchPair(zone, partner, cards) : watchLone(zone, 0);
    }),
    ...zones[1].filter(({ name }) => !matched.has(name)).map((zone) => watchLone(zone, 1)),
  ];
}

function matchCards([first, second]: Both<readonly Card[]>): Both<Card>[] {
  const byName = new Map(second.map((card) => [card.name, card]));
  return first.flatMap((card) => (byName.has(card.name) ? [[card, byName.get(card.name) as Card] as const] : []));
}

/** A zone that only one side has makes no difference until players can see it in use. */
function watchLone(zone: PackedZone, side: 0 | 1): Watch {
  const isUnused = unusedTest(zone);
  return () => {
    if (isUnused() || (zone.seenBy === 'nobody' && !(zone instanceof PackedCardZone))) return undefined;
    return { aspect: 'table', zone: zone.name, values: side === 0 ? [lookOf(zone), null] : [null, lookOf(zone)] };
  };
}

function watchPair(first: PackedZone, second: PackedZone, cards: readonly Both<Card>[]): Watch {
  const zone = first.name;
  const isAlike = likenessOf(first, second, cards);
  const areUnused = [first, second].map(unusedTest);
  const watch: Watch = (areTwins) => {
    const { seenBy } = first;
    if (seenBy !== second.seenBy && !areUnused.every((isUnused) => isUnused()))
      return { aspect: 'sight', zone, values: [seenBy, second.seenBy] };
    if (areTwins || isAlike(seenBy !== 'nobody')) return undefined;
    return { aspect: 'table', zone, values: [lookOf(first), lookOf(second)] };
  };
  const isBlindToTwins = first.hasFixedVisibility && second.hasFixedVisibility && first.seenBy === second.seenBy;
  return Object.assign(watch, { isBlindToTwins });
}

/** A test of whether a zone is as it was declared, and so has nothing to show anyone. */
function unusedTest(zone: PackedZone): () => boolean {
  if (zone instanceof PackedCardZone) return () => zone.isEmpty;
  const atStart = zone.value;
  return () => zone.value === atStart;
}

function lookOf(zone: PackedZone): Label {
  const isSeen = zone.seenBy !== 'nobody';
  if (!(zone instanceof PackedCardZone)) return isSeen ? zone.read() : UNSEEN;
  return zone.read().map((name) => (isSeen && !name.startsWith(UNSEEN) ? name : UNSEEN));
}

/** A test of whether two zones look alike, which builds no label in the common cases. */
function likenessOf(first: PackedZone, second: PackedZone, cards: readonly Both<Card>[]): (isSeen: boolean) => boolean {
  const byLabel = (): boolean => sameLabel(lookOf(first), lookOf(second));
  if (!(first instanceof PackedCardZone) || !(second instanceof PackedCardZone)) {
    if (first instanceof PackedCardZone || second instanceof PackedCardZone) return byLabel;
    return (isSeen) => !isSeen || sameValue(first.value, second.value);
  }
  const holdAlike =
    first instanceof PackedPile && second instanceof PackedPile
      ? () => (first.unseen + second.unseen > 0 ? byLabel() : lieAlike(first, second))
      : () => countAlike(first, second, cards);
  return (isSeen) => first.size === second.size && (!isSeen || first.isEmpty || holdAlike());
}

function lieAlike(first: PackedPile, second: PackedPile): boolean {
  const areMarked = first.marked && second.marked;
  for (let position = first.size - 1; position >= 0; position--) {
    if (first.cardAt(position).name !== second.cardAt(position).name) return false;
    if (areMarked && first.ownerAt(position) !== second.ownerAt(position)) return false;
  }
  return true;
}

function countAlike(first: PackedCardZone, second: PackedCardZone, cards: readonly Both<Card>[]): boolean {
  let left = first.size;
  for (let index = 0; index < cards.length && left > 0; index++) {
    const count = first.count(cards[index][0]);
    if (count > 0 && count !== second.count(cards[index][1])) return false;
    left -= count;
  }
  return left === 0;
}
