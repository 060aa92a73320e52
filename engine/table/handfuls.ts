import type { Card } from '../spec/cards.ts';
import type { Menu, Options } from '../spec/options.ts';
import type { Bag } from '../spec/zones.ts';

/** Each distinct handful of `min` to `max` cards of a bag, weighted by the ways to draw it. */
export class BagHandfuls implements Options<readonly Card[]> {
  constructor(
    private readonly bag: Bag,
    private readonly cards: readonly Card[],
    private readonly min: number,
    private readonly max: number,
  ) {}

  listInto(menu: Menu<readonly Card[]>): void {
    this.extend(menu, [], 1, 0);
  }

  private extend(menu: Menu<readonly Card[]>, handful: readonly Card[], ways: number, first: number): void {
    const { bag, cards, min, max } = this;
    if (handful.length >= min) menu.add(handful, ways);
    for (let index = first; index < cards.length; index++) {
      const held = bag.count(cards[index]);
      let larger = handful;
      let largerWays = ways;
      for (let taken = 1; taken <= held && larger.length < max; taken++) {
        larger = [...larger, cards[index]];
        largerWays = (largerWays * (held - taken + 1)) / taken;
        this.extend(menu, larger, largerWays, index + 1);
      }
    }
  }
}
