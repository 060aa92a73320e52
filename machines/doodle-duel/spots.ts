import type { Card as CardOfKind, Counter, Marker, Pile, ZoneMaker } from '../../engine/spec/index.ts';
import type { Kind } from './decks.ts';

export type Card = CardOfKind<Kind>;

/** A place for one Character and the shields beneath it. */
export interface Spot {
  readonly name: string;
  readonly character: Pile<Card>;
  readonly shields: Pile<Card>;
}

/** A spot on the battlefield. The Boss's is number 0, and the others are for guards. */
export interface FieldSpot extends Spot {
  readonly number: number;
  readonly isBoss: boolean;
  readonly fullHp: number;
  readonly hp: Counter;
  /** It may not attack for the rest of the round. Unset under the default readings. */
  readonly isResting: Marker<boolean>;
}

/** What a player points at: a spot, or an unshielded Character on the bench. */
export type Pick = Spot | Card;

/** One purchase, written down in secret. */
export interface Order {
  readonly name: string;
  readonly buys: 'activate' | 'shield';
  readonly pick: Pick;
}

export const PUBLIC = { seenBy: 'all' } as const;
/** Something that both players keep in their heads. */
export const NOTE = { ...PUBLIC, bookkeeping: true } as const;

export function spot(zone: ZoneMaker<Card>, name: string, doodles: number): Spot {
  return {
    name,
    // A faulty rule has room to put a second one here, which `field-within-cap` then counts.
    character: zone.pile({ ...PUBLIC, capacity: 2 }),
    shields: zone.pile({ ...PUBLIC, capacity: doodles }),
  };
}

export function fieldSpot(zone: ZoneMaker<Card>, number: number, fullHp: number, doodles: number): FieldSpot {
  const isBoss = number === 0;
  return {
    ...spot(zone, isBoss ? 'boss' : `guard${number}`, doodles),
    number,
    isBoss,
    fullHp,
    hp: zone.counter({ ...PUBLIC, min: -1, max: fullHp, start: isBoss ? fullHp : 0 }),
    isResting: zone.marker([false, true], NOTE),
  };
}

export function ordersTo(buys: Order['buys'], picks: readonly Pick[]): Order[] {
  return picks.map((pick) => ({ name: `${buys} ${pick.name}`, buys, pick }));
}

export function isSpot(pick: Pick): pick is Spot {
  return 'shields' in pick;
}

export function isVacant({ character }: Spot): boolean {
  return character.isEmpty;
}

export function isFielded(place: FieldSpot): boolean {
  return place.isBoss || !isVacant(place);
}

export function isAtZero({ hp }: FieldSpot): boolean {
  return !hp.atLeast(1) && hp.atLeast(0);
}
