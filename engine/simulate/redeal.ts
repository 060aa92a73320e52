import type { Model } from '../model/model.ts';
import type { Die } from '../model/random-play.ts';
import type { Card } from '../spec/cards.ts';
import type { PackedCardZone } from '../table/card-zone.ts';
import { PackedCounter } from '../table/counter.ts';
import { type Label, labelOf } from '../table/labels.ts';
import type { PackedMarker } from '../table/marker.ts';
import type { TableJson } from '../table/packed-table.ts';
import { PackedPile } from '../table/pile.ts';
import { viewOf } from '../views/view.ts';

/** A zone with places that the seat cannot see into, which are null. */
interface Gap {
  readonly zone: PackedCardZone;
  readonly places: readonly (string | null)[];
  /** By card, whether it may lie here. */
  readonly fits: readonly boolean[];
}

/** What one seat sees of a table. It keeps nothing else, so the tables that it deals can give nothing away. */
export class Outlook {
  private readonly seen: Record<string, Label> = {};
  private readonly gaps: Gap[] = [];
  private readonly secrets: (PackedCounter | PackedMarker<unknown>)[] = [];
  /** The game's cards, less those in sight. */
  private readonly missing: Card[] = [];
  private readonly seatNames: readonly string[];

  constructor(model: Model, seat: number) {
    const { pack, layout } = model.table;
    const { mayLie } = model.game.study ?? {};
    const left = pack.cards.map(({ copies }) => copies);
    for (const [index, shown] of viewOf(model, seat).zones.entries()) {
      if (shown.kind === 'value') {
        if (shown.isSeen) this.seen[shown.name] = shown.value as Label;
        else this.secrets.push(layout.zones[index] as PackedCounter | PackedMarker<unknown>);
      } else if (shown.size > 0) {
        const zone = layout.zones[index] as PackedCardZone;
        const fits = (card: Card): boolean => mayLie?.(card, zone, model.overview) ?? true;
        if (shown.isSeen) for (const card of pack.cards) left[card.index] -= zone.count(card);
        if (shown.cards.includes(null)) this.gaps.push({ zone, places: shown.cards, fits: pack.cards.map(fits) });
        else this.seen[shown.name] = shown.cards;
      }
    }
    for (const card of pack.cards) for (let copy = 0; copy < left[card.index]; copy++) this.missing.push(card);
    this.seatNames = pack.seatNames;
    const breadth = ({ fits }: Gap): number => fits.filter(Boolean).length;
    this.gaps.sort((one, other) => breadth(one) - breadth(other));
  }

  get seesAll(): boolean {
    return this.gaps.length + this.secrets.length === 0;
  }

  /** A table that looks the same from this seat. The choosiest zones are dealt first. */
  redeal(die: Die): TableJson {
    const table = { ...this.seen };
    const stock = [...this.missing];
    for (const { zone, places, fits } of this.gaps) {
      const isMarked = zone instanceof PackedPile && zone.marked;
      const mark = (): string => (isMarked ? `@${this.seatNames[die(this.seatNames.length)]}` : '');
      table[zone.name] = places.map((place) => place ?? draw(stock, fits, die).name + mark());
    }
    for (const zone of this.secrets) {
      table[zone.name] =
        zone instanceof PackedCounter
          ? zone.min + die(zone.max - zone.min + 1)
          : labelOf(zone.values[die(zone.values.length)]);
    }
    return table;
  }
}

/** Takes a random card that fits out of the stock, or any card if none does. */
function draw(stock: Card[], fits: readonly boolean[], die: Die): Card {
  let index = die(stock.length);
  if (!fits[stock[index].index] && stock.some((card) => fits[card.index])) {
    while (!fits[stock[index].index]) index = die(stock.length);
  }
  const card = stock[index];
  stock[index] = stock[stock.length - 1];
  stock.pop();
  return card;
}
