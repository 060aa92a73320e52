import type { Playhouse } from '../model/playhouse.ts';
import { counted } from '../report/words.ts';
import type { Card } from '../spec/cards.ts';
import { InputError } from '../spec/errors.ts';
import type { PackedCardZone } from '../table/card-zone.ts';
import { PackedPile } from '../table/pile.ts';
import { impossible } from './impossible.ts';
import { leftoversOf, mixed } from './leftovers.ts';
import { runsOf, timesOver } from './names.ts';
import type { Place, Sketch } from './sketch.ts';
import { admits, occupiedGiven, type Source, stockFor, stocksOf } from './stocks.ts';

const UNNAMED: Place = { kind: 'unnamed' };

const placeOf = (card: Card): Place => ({ kind: 'card', card });
const isShuffled = (zone: PackedCardZone): boolean => zone instanceof PackedPile && zone.pools.length > 0;

function listCards(cards: readonly Card[]): string {
  const names = cards.toSorted((left, right) => left.index - right.index).map(({ name }) => name);
  return runsOf(names).map(timesOver).join(', ');
}

function tooFew(zones: readonly PackedCardZone[], wanted: number, left: number): InputError {
  const names = zones.map(({ name }) => name).join(', ');
  return impossible(
    `it wants ${counted(wanted, 'unnamed card')} for ${names}, and only ${left} that could lie there ${left === 1 ? 'is' : 'are'} left.`,
  );
}

/** Completes a sketch with the cards that it leaves out, and notes where they went. */
export class Dealer {
  readonly notes: string[] = [];
  private readonly stocks: readonly Source[];

  constructor(
    private readonly house: Playhouse,
    private readonly sketch: Sketch,
  ) {
    this.stocks = stocksOf(house);
  }

  deal(): void {
    const { house, sketch, stocks } = this;
    for (const zone of occupiedGiven(house, Object.fromEntries(sketch.values)))
      if (!sketch.places.has(zone)) sketch.places.set(zone, [UNNAMED]);
    for (const [stock, unnamed] of leftoversOf(house, sketch, stocks)) {
      const zones = [...sketch.places.keys()].filter((zone) => stockFor(house, stocks, zone) === stock);
      const restZone = this.restZoneOf(stock, zones);
      const isFaceDown = (zone: PackedCardZone): boolean =>
        stock !== undefined && zone instanceof PackedPile && (isShuffled(zone) || zone.seenBy === 'nobody');
      for (const zone of zones.filter((other) => !isFaceDown(other))) this.giveCards(zone, unnamed);
      // Cards that cannot lie out of play have the first claim on the places.
      const cards = mixed(unnamed).sort(
        (left, right) => Number(!!this.spareFor(left, stock)) - Number(!!this.spareFor(right, stock)),
      );
      const piles = [...new Set([...zones, ...(restZone ? [restZone] : [])])].filter(isFaceDown);
      if (restZone && isFaceDown(restZone))
        this.fillRest(restZone, new Array<Place>(Math.max(0, cards.length - this.countUnnamed(piles))).fill(UNNAMED));
      if (stock) this.shuffleInto(piles, cards, stock);
      this.putAside(cards, restZone, stock);
    }
  }

  private placesOf(zone: PackedCardZone): Place[] {
    return this.sketch.places.get(zone) ?? [];
  }

  private countUnnamed(zones: readonly PackedCardZone[]): number {
    return zones.flatMap((zone) => this.placesOf(zone)).filter(({ kind }) => kind === 'unnamed').length;
  }

  private spareFor(card: Card, stock: Source | undefined): PackedCardZone | undefined {
    const { game, onlookers } = this.house;
    return game.positions?.spare?.(onlookers[stock?.pile.owner ?? 0] as never, card) as PackedCardZone | undefined;
  }

  /** The zone that says `rest`, else the stock's pile if the file is silent about it. */
  private restZoneOf(stock: Source | undefined, zones: readonly PackedCardZone[]): PackedCardZone | undefined {
    const { places } = this.sketch;
    const all = [...places].flatMap(([zone, own]) => own.filter(({ kind }) => kind === 'rest').map(() => zone));
    const own = all.filter((zone) => zones.includes(zone));
    if (own.length > 1)
      throw new InputError(`Only one place can take the rest, not ${own.map(({ name }) => name).join(' and ')}.`);
    if (own.length > 0) return own[0];
    if (stock && !places.has(stock.pile)) return stock.pile;
    return all.find((zone) => zone.owner === undefined && !(zone instanceof PackedPile));
  }

  private fillRest(zone: PackedCardZone, added: readonly Place[]): void {
    const places = this.placesOf(zone);
    const rest = places.findIndex(({ kind }) => kind === 'rest');
    this.sketch.places.set(zone, places.toSpliced(Math.max(0, rest), 0, ...added));
  }

  private replaceUnnamed(zone: PackedCardZone, next: () => Place): void {
    this.sketch.places.set(
      zone,
      this.placesOf(zone).map((place) => (place.kind === 'unnamed' ? next() : place)),
    );
  }

  /** Only a face-down pile can hold unseen cards, so any other zone is given real ones from the supply. */
  private giveCards(zone: PackedCardZone, supply: Card[]): void {
    const wanted = this.countUnnamed([zone]);
    if (wanted === 0) return;
    const able = mixed(supply.filter((card) => admits(this.house, zone, card)));
    if (able.length < wanted) throw tooFew([zone], wanted, able.length);
    const given = able.slice(0, wanted);
    const isGuess = able.length > wanted && new Set(able).size > 1;
    const caveat = isGuess ? ' That is a guess, since it must hold known cards: name them if they matter.' : '';
    this.notes.push(`${zone.name} was given ${listCards(given)}.${caveat}`);
    for (const card of given) supply.splice(supply.indexOf(card), 1);
    this.replaceUnnamed(zone, () => placeOf(given.shift() as Card));
  }

  /** Makes one shuffle of the first cards of the supply, for all the unnamed places of some piles. */
  private shuffleInto(piles: readonly PackedCardZone[], supply: Card[], stock: Source): void {
    const open = piles.filter((zone) => this.countUnnamed([zone]) > 0);
    const wanted = this.countUnnamed(open);
    if (wanted === 0) return;
    if (supply.length < wanted) throw tooFew(open, wanted, supply.length);
    const pool = this.sketch.freePool(stock.pile);
    const shares = open.map((zone) => (open.length > 1 ? `${zone.name} (${this.countUnnamed([zone])})` : zone.name));
    const cards = supply.splice(0, wanted);
    const caveat = supply.length > 0 ? ` Which ones is a guess: ${listCards(cards)}.` : '';
    this.notes.push(`${counted(wanted, 'unnamed card')} went to ${shares.join(', ')}, shuffled and unseen.${caveat}`);
    this.sketch.places.set(pool, cards.map(placeOf));
    for (const zone of open) this.replaceUnnamed(zone, () => ({ kind: 'shuffled', pool }));
  }

  private putAside(cards: readonly Card[], restZone: PackedCardZone | undefined, stock: Source | undefined): void {
    const homeOf = (card: Card): PackedCardZone | undefined =>
      restZone && admits(this.house, restZone, card) ? restZone : this.spareFor(card, stock);
    for (const zone of new Set(cards.map(homeOf))) {
      const own = cards.filter((card) => homeOf(card) === zone);
      const claims = Object.values(this.house.game.invariants.claims);
      if (zone) {
        this.fillRest(zone, own.map(placeOf));
        this.notes.push(`${counted(own.length, 'unnamed card')} went to ${zone.name}: ${listCards(own)}.`);
      } else if (claims.some(({ kind }) => kind === 'conserved')) {
        throw impossible(
          `it has no place for ${listCards(own)}. Name them, or write "rest" in the zone that has them.`,
        );
      }
    }
  }
}
