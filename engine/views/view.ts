import type { StateValue } from 'xstate';
import type { Playhouse } from '../model/playhouse.ts';
import { PackedCardZone } from '../table/card-zone.ts';
import type { Label } from '../table/labels.ts';
import type { PackedZone } from '../table/packed-table.ts';
import { PackedPile } from '../table/pile.ts';

interface Placed {
  readonly name: string;
  /** The index of the seat that it belongs to, if any. */
  readonly owner: number | undefined;
  /** Whether the viewer may look at it. */
  readonly isSeen: boolean;
}

/** A bag or pile. Its size is always public. */
export interface CardsView extends Placed {
  readonly kind: 'bag' | 'pile';
  readonly size: number;
  /** One entry a card, in the order of the table's JSON: its name, or null if the viewer cannot tell. */
  readonly cards: readonly (string | null)[];
  /** Whether a pile is listed from the top. */
  readonly topFirst: boolean;
}

/** A counter or marker. A hidden one has no `value`. */
export interface ValueView extends Placed {
  readonly kind: 'value';
  readonly value?: Label;
}

export type ZoneView = CardsView | ValueView;

/** All that one seat can see. Two tables look alike to it exactly when their views are equal. */
export interface View {
  /** Undefined for the referee, who sees every card that has been turned up. */
  readonly seat: number | undefined;
  /** Where play stands in the statechart, which is public. */
  readonly state: StateValue;
  /** The declared zones, in order. What is left of a shuffle is in nobody's view. */
  readonly zones: readonly ZoneView[];
}

/** The table that a model or referee now shows, as one seat sees it. */
export function viewOf({ table, phase }: Playhouse, seat: number | undefined): View {
  const pools = new Set(table.pack.pools.map(({ name }) => name));
  const zones = (table.layout.zones as readonly PackedZone[]).map((zone): ZoneView => {
    const isSeen = seat === undefined || zone.isSeenBy(seat);
    const { name, owner } = zone;
    // Spelled out, as spreading the shared fields is many times slower.
    if (!(zone instanceof PackedCardZone))
      return isSeen
        ? { name, owner, isSeen, kind: 'value', value: zone.read() }
        : { name, owner, isSeen, kind: 'value' };
    return {
      name,
      owner,
      isSeen,
      kind: zone instanceof PackedPile ? 'pile' : 'bag',
      size: zone.size,
      cards: zone.read().map((card) => (isSeen && !pools.has(card) ? card : null)),
      topFirst: zone instanceof PackedPile && zone.topFirst,
    };
  });
  return { seat, state: phase.value, zones };
}
