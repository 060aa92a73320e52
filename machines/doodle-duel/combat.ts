import { type FieldSpot, isAtZero, isFielded, isVacant } from './spots.ts';
import type { Player, View } from './types.ts';

export function hasLoneBoss({ guards }: Player): boolean {
  return guards.every(isVacant);
}

export function isReady(fighter: FieldSpot): boolean {
  return isFielded(fighter) && !fighter.isResting.value;
}

/** A defeated Boss stays in play, but there is nothing left of it to attack. */
export function isTarget({ rules }: View, target: FieldSpot): boolean {
  return target.isBoss ? !isAtZero(target) && rules.guardEffect() : !isVacant(target);
}

export function canAttack(view: View): boolean {
  return view.me.field.some(isReady) && view.rival.field.some((target) => isTarget(view, target));
}

/** My fighter that is being attacked. */
export function victimOf({ me }: View): FieldSpot {
  return me.attacked.value ?? me.boss;
}

export function canStepIn(view: View, guard: FieldSpot): boolean {
  return !guard.isBoss && !isVacant(guard) && guard !== victimOf(view);
}

export function victimIsLoneBoss(view: View): boolean {
  return victimOf(view).isBoss && hasLoneBoss(view.me);
}

/** What the roll against me would deal if I defended with so many Doodles. */
export function damageAfter(view: View, doodles: number, isDoubled: boolean = victimIsLoneBoss(view)): number {
  const { table, dials, rules } = view;
  const cancelled = doodles * dials.defencePerDoodle;
  if (isDoubled) return Math.max(0, rules.doubleOrder(table.roll.value, cancelled));
  return table.roll.atLeast(cancelled) ? table.roll.value - cancelled : 0;
}

export function hasEnoughDefeats({ dials }: View, player: Player): boolean {
  return player.trophies.holdsAtLeast(dials.defeatsToWin);
}
