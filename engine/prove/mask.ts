/** A set of small whole numbers, such as the kinds that a card may be. */
export type Mask = bigint;

const bits: Mask[] = [];

export function bitOf(index: number): Mask {
  bits[index] ??= 1n << BigInt(index);
  return bits[index];
}

export function firstOf(count: number): Mask {
  return bitOf(count) - 1n;
}

export function maskOf<Item>(items: readonly Item[], test: (item: Item) => unknown): Mask {
  return items.reduce((mask: Mask, item, index) => (test(item) ? mask | bitOf(index) : mask), 0n);
}

export function itemsIn<Item>(items: readonly Item[], mask: Mask): Item[] {
  return items.filter((_, index) => mask & bitOf(index));
}
