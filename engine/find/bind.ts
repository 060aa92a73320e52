import type { SeatScene } from '../model/scenes.ts';
import type { PackedCardZone } from '../table/card-zone.ts';
import type { PackedCounter } from '../table/counter.ts';
import { sameLabel } from '../table/labels.ts';
import type { PackedZone } from '../table/packed-table.ts';
import { PackedPile } from '../table/pile.ts';
import type { Amount, Comparison, Test } from './expression.ts';
import { type Subject, zonesIn } from './subjects.ts';
import { type Query, someArrangement, topLabelOf } from './unseen.ts';

const OPERATIONS: Record<'+' | '-' | '*', (left: number, right: number) => number> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
};

const COMPARISONS: Record<Comparison, (left: number, right: number) => boolean> = {
  '=': (left, right) => left === right,
  '!=': (left, right) => left !== right,
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '>': (left, right) => left > right,
  '>=': (left, right) => left >= right,
};

/** A condition tied to the zones of one scene. It passes if the unseen cards can lie so that it is true. */
export class BoundCondition {
  private readonly zones: Map<string, PackedZone>;
  private readonly queries: Query[] = [];
  private readonly pools: readonly PackedPile['pools'][number][];
  private readonly test: () => boolean;

  constructor(
    private readonly scene: SeatScene,
    condition: Test,
  ) {
    this.zones = zonesIn(scene);
    this.pools = [...this.zones.values()].flatMap((zone) => (zone instanceof PackedPile ? zone.pools : []));
    this.test = this.bindTest(condition);
  }

  /** Whether the answer may depend on how unseen cards lie. */
  get readsUnseen(): boolean {
    return this.queries.some(({ pile, card }) => pile.unseen > 0 && this.pools.some((pool) => pool.has(card)));
  }

  passes(): boolean {
    return this.readsUnseen ? someArrangement(this.pools, this.queries, this.test) : this.test();
  }

  /** Whether it is true however the unseen cards lie. */
  isCertain(): boolean {
    return !someArrangement(this.pools, this.queries, () => !this.test());
  }

  private zoneOf({ bySeat }: Subject): PackedZone {
    return this.zones.get(bySeat[this.scene.me.index]) as PackedZone;
  }

  private bindTest(test: Test): () => boolean {
    const { scene } = this;
    switch (test.kind) {
      case 'and':
      case 'or': {
        const [left, right] = [this.bindTest(test.left), this.bindTest(test.right)];
        return test.kind === 'and' ? () => left() && right() : () => left() || right();
      }
      case 'not': {
        const inner = this.bindTest(test.test);
        return () => !inner();
      }
      case 'compare': {
        const [left, right] = [this.bindAmount(test.left), this.bindAmount(test.right)];
        const compare = COMPARISONS[test.comparison];
        return () => compare(left(), right());
      }
      case 'is': {
        const marker = this.zoneOf(test.zone);
        const wanted = test.bySeat[scene.me.index];
        return () => sameLabel(marker.read(), wanted);
      }
      case 'same': {
        const [marker, other] = [this.zoneOf(test.zone), this.zoneOf(test.other)];
        return () => sameLabel(marker.read(), other.read());
      }
      case 'at': {
        const seat = typeof test.seat === 'string' ? scene[test.seat].index : test.seat;
        return () => scene.isAt(test.state, seat);
      }
      case 'over':
        return () => scene.isOver;
    }
  }

  private bindAmount(amount: Amount): () => number {
    switch (amount.kind) {
      case 'number':
        return () => amount.value;
      case 'counter': {
        const counter = this.zoneOf(amount.zone) as PackedCounter;
        return () => counter.value;
      }
      case 'size': {
        const zone = this.zoneOf(amount.zone) as PackedCardZone;
        return () => zone.size;
      }
      case 'count':
      case 'top': {
        const zone = this.zoneOf(amount.zone) as PackedCardZone;
        const card = this.scene.cards[amount.cards[this.scene.me.index]];
        if (!(zone instanceof PackedPile)) return () => zone.count(card);
        const query: Query = { pile: zone, card, isTop: amount.kind === 'top', hidden: 0 };
        this.queries.push(query);
        if (!query.isTop) return () => zone.count(card) + query.hidden;
        const isKnownTop = (): boolean =>
          zone.unseen > 0 ? topLabelOf(zone) === card.name : !zone.isEmpty && zone.top === card;
        return () => Number(isKnownTop()) + query.hidden;
      }
      default: {
        const [left, right] = [this.bindAmount(amount.left), this.bindAmount(amount.right)];
        const operate = OPERATIONS[amount.kind];
        return () => operate(left(), right());
      }
    }
  }
}
