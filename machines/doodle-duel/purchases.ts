import type { CardZone } from '../../engine/spec/index.ts';
import { type Card, type FieldSpot, isSpot, isVacant, type Order, type Pick, type Spot } from './spots.ts';
import type { Player, View } from './types.ts';

/** Doodles are all worth the same, so any will do. */
function takeFromBank(me: Player, count: number, to: CardZone<Card>, how: string): void {
  for (let left = count; left > 0; left--) {
    me.bank.send(me.doodles.find((doodle) => me.bank.has(doodle)) ?? me.doodles[0], to, how);
  }
}

export function pay({ me, rules }: View, price: number): void {
  if (price > 0) takeFromBank(me, price, rules.spentDoodles(), 'paid');
}

/** Whether a Character of mine is where I point. */
export function isThere({ me }: View, pick: Pick): boolean {
  return isSpot(pick) ? pick === me.boss || !isVacant(pick) : me.bench.has(pick);
}

export function freeGuardSpot({ me, rules }: View): FieldSpot | undefined {
  const free = me.guards.find(isVacant);
  return free && free.number <= rules.fieldCapBoss() ? free : undefined;
}

export function canActivate(view: View, pick: Pick): boolean {
  return view.me.bank.holdsAtLeast(view.dials.activateCost) && isThere(view, pick);
}

export function canShield(view: View, pick: Pick): boolean {
  const { me, dials, rules } = view;
  if (!me.bank.holdsAtLeast(dials.shieldCost) || !isThere(view, pick)) return false;
  return !isSpot(pick) || ((pick !== me.boss || rules.bossShield()) && rules.shieldStacking(pick));
}

/** Moves a benched Character, with its shields, to the battlefield if that has room. */
export function field(view: View, pick: Pick): void {
  const place = freeGuardSpot(view);
  if (!place) return;
  if (isSpot(pick)) {
    pick.character.sendAll(place.character);
    pick.shields.sendAll(place.shields);
  } else view.me.bench.send(pick, place.character);
  place.hp.set(place.fullHp);
  if (!view.rules.freshFighter()) place.isResting.set(true);
}

export function activate(view: View, pick: Pick): void {
  pay(view, view.dials.activateCost);
  field(view, pick);
}

function moveToBenchSpot(me: Player, character: Card): Spot {
  const place = me.benchSpots.find(isVacant) ?? me.benchSpots[0];
  me.bench.send(character, place.character);
  return place;
}

export function shield({ me, dials }: View, pick: Pick): void {
  const { shields } = isSpot(pick) ? pick : moveToBenchSpot(me, pick);
  takeFromBank(me, 1, shields, 'shield');
  takeFromBank(me, dials.shieldCost - 1, me.hand, 'returned');
}

export function priceOf({ dials }: View, order: Order | null): number {
  if (order === null) return 0;
  return order.buys === 'activate' ? dials.activateCost : dials.shieldCost;
}

export function canCarryOut(view: View, { buys, pick }: Order): boolean {
  if (buys === 'shield') return canShield(view, pick);
  return canActivate(view, pick) && (freeGuardSpot(view) !== undefined || view.rules.fullField());
}
