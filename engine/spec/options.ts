import type { Card } from './cards.ts';
import type { Bag, Pile } from './zones.ts';

/** Where options list themselves. Weights are whole numbers, so that chances stay exact. */
export interface Menu<Value> {
  add(value: Value, weight: number): void;
}

/** What a seat may choose from, or what chance may bring. Only the verifier lists them. */
export interface Options<Value> {
  listInto(menu: Menu<Value>): void;
}

/** What a bag supplies to `someOf`. */
export interface Handfuls<C> {
  handfuls(min: number, max: number): Options<readonly C[]>;
}

/** Any one card of a bag, or entry of a list. As chance, each card or entry is equally likely. */
export function oneOf<C extends Card>(bag: Bag<C>): Options<C>;
export function oneOf<Value>(values: readonly Value[]): Options<Value>;
export function oneOf(source: Bag | readonly unknown[]): Options<unknown> {
  if (!Array.isArray(source)) return (source as Bag & { anyCard: Options<Card> }).anyCard;
  return weighted(source, evenly);
}

/** The card that turning up the top of a pile shows. An empty pile offers nothing. */
export function topOf<C extends Card>(pile: Pile<C>): Options<C> {
  return (pile as Pile<C> & { topCard: Options<C> }).topCard;
}

/** Any `min` to `max` cards of a bag, taken together. */
export function someOf<C extends Card>(bag: Bag<C>, min: number, max: number): Options<readonly C[]> {
  return (bag as Bag<C> & Handfuls<C>).handfuls(min, max);
}

/** One of the values, each as likely as its weight. A weight of 0 leaves it out. */
export function weighted<Value>(values: readonly Value[], weightOf: (value: Value) => number): Options<Value> {
  return new Weighted(values, weightOf);
}

/** Any whole number from `min` to `max`. */
export function numberFrom(min: number, max: number): Options<number> {
  return new Range(min, max);
}

/** The total of some dice. */
export function dice(count: number, sides: number): Options<number> {
  let ways = [1];
  for (let die = 0; die < count; die++) {
    const next = new Array<number>(ways.length + sides).fill(0);
    for (const [total, weight] of ways.entries()) {
      for (let face = 1; face <= sides; face++) next[total + face] += weight;
    }
    ways = next;
  }
  return weighted([...ways.keys()], (total) => ways[total]);
}

/** Two things chosen at once, such as a card and a square. */
export function pairOf<First, Second>(first: Options<First>, second: Options<Second>): Options<[First, Second]> {
  return new Pairs(first, second);
}

// Options are made afresh in every state, and an instance costs far less than a closure.

const evenly = (): number => 1;

class Weighted<Value> implements Options<Value> {
  constructor(
    private readonly values: readonly Value[],
    private readonly weightOf: (value: Value) => number,
  ) {}

  listInto(menu: Menu<Value>): void {
    for (const value of this.values) menu.add(value, this.weightOf(value));
  }
}

class Range implements Options<number> {
  constructor(
    private readonly min: number,
    private readonly max: number,
  ) {}

  listInto(menu: Menu<number>): void {
    for (let value = this.min; value <= this.max; value++) menu.add(value, 1);
  }
}

class Pairs<First, Second> implements Options<[First, Second]> {
  constructor(
    private readonly first: Options<First>,
    private readonly second: Options<Second>,
  ) {}

  listInto(menu: Menu<[First, Second]>): void {
    this.first.listInto(new FirstOfPair(this.second, menu));
  }
}

class FirstOfPair<First, Second> implements Menu<First> {
  constructor(
    private readonly second: Options<Second>,
    private readonly menu: Menu<[First, Second]>,
  ) {}

  add(first: First, weight: number): void {
    if (weight > 0) this.second.listInto(new SecondOfPair(first, weight, this.menu));
  }
}

class SecondOfPair<First, Second> implements Menu<Second> {
  constructor(
    private readonly first: First,
    private readonly weight: number,
    private readonly menu: Menu<[First, Second]>,
  ) {}

  add(second: Second, weight: number): void {
    this.menu.add([this.first, second], this.weight * weight);
  }
}
