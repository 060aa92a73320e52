import type { Counter } from '../../engine/spec/index.ts';
import type { Card, Overview, Player, Side, View } from './types.ts';

/** Life and Death sit alternately. */
export function sideOf(player: Player): Side {
  return player.index % 2 === 0 ? 'life' : 'death';
}

export function totalOf({ table, me }: View): Counter {
  return sideOf(me) === 'life' ? table.score.life : table.score.death;
}

export function pointsFor(player: Player, card: Card): number {
  return sideOf(player) === 'life' ? card.life : card.death;
}

export function leadOfLife({ table: { score } }: Overview): number {
  return score.life.value - score.death.value;
}

/** By how much my side is ahead. */
export function leadOf(view: View): number {
  return sideOf(view.me) === 'life' ? leadOfLife(view) : -leadOfLife(view);
}

export function leadingSide({ table: { score } }: Overview): Side | 'nobody' {
  const toBeat = score.death.value;
  if (!score.life.atLeast(toBeat)) return 'death';
  return score.life.atLeast(toBeat + 1) ? 'life' : 'nobody';
}

/** Reshuffled cards score again and again, so from then on scoring brings a total within the cap, to keep a search finite. */
export function isCapped({ table, rules }: View): boolean {
  return table.wasReshuffled.value && rules.discardFate();
}

export function cappedSum({ dials }: View, total: number, points: number): number {
  return Math.max(0 - dials.scoreCap, Math.min(dials.scoreCap, total + points));
}

export function addTo(view: View, total: Counter, points: number): void {
  if (isCapped(view)) total.set(cappedSum(view, total.value, points));
  else if (points < 0) total.subtract(-points);
  else total.add(points);
}
