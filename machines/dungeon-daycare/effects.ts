/** What the ability that is being carried out sees and does. */
import type { CardZone } from '../../engine/spec/index.ts';
import type { Area, Effect, Lock } from './abilities.ts';
import { turnsFrom } from './players.ts';
import { type Direction, type Step, straight } from './room.ts';
import type { Kid, Player, Square, View } from './types.ts';

/** The effect that is due. Past the last one it is undefined. */
export function dueEffect({ table: { acting } }: Pick<View, 'table'>): Effect {
  return acting.kid.value?.effects[acting.effectsDone.value] as Effect;
}

/** The player whom the due effect names. */
export function victim(view: View): Player {
  const { target } = dueEffect(view);
  const player = view.table.acting.player.value;
  return target === 'self' ? player : turnsFrom(view, player, target === 'next' ? 1 : -1);
}

export function ownerAt({ seats }: Pick<View, 'seats'>, pile: Square['stack'], position: number): Player {
  return seats[pile.ownerAt(position)];
}

export function topOwner(view: Pick<View, 'seats'>, { stack }: Square): Player {
  return ownerAt(view, stack, stack.size - 1);
}

/** Whether a neighbour of the square bars placing there, or fleeing from there. */
export function isLocked({ rules }: View, square: Square, lock: Lock): boolean {
  const lastsAllDay = rules.lockDuration() === 'all day';
  return rules.adjacency().some((way) => {
    const neighbour = square.beside(way);
    if (neighbour === undefined) return false;
    if (lastsAllDay) return neighbour.locksAllDay[lock].value;
    return neighbour.stack.topIs((kid) => kid.locks[lock]);
  });
}

function isInArea({ rules }: View, area: Area, here: Square, square: Square): boolean {
  if (square === here) return area === 'beneath';
  if (area === 'neighbours') return rules.adjacency().some((way) => here.beside(way) === square);
  if (area === 'row') return square.row === here.row;
  if (area === 'column') return square.column === here.column;
  return area === 'others';
}

/** The way that a scared kid runs. One that needs an arrow and has none stays. */
function flightOf({ rules }: View, kid: Kid, from: Square, scarer: Square): Step | undefined {
  if (kid.flight === 'arrow') return kid.arrow;
  if (from === scarer) return rules.underneathFlight(kid);
  const sense = kid.flight === 'toward' ? 1 : -1;
  const down = sense * (scarer.row - from.row);
  const across = sense * (scarer.column - from.column);
  return down === 0 || across === 0 ? straight(down, across) : rules.diagonalFlight(down, across);
}

/** Where a scared kid runs to, unless it stays. */
function refugeOf(view: View, kid: Kid, owner: number, from: Square, scarer: Square): CardZone<Kid> | undefined {
  const step = flightOf(view, kid, from, scarer);
  return step && (from.beside(step)?.arriving ?? view.rules.edge(view.seats[owner]));
}

/** The squares that the due effect scares, in reading order. Locks are read before any kid moves. */
export function scaredSquares(view: View): Square[] {
  const { target } = dueEffect(view);
  const here = view.table.acting.square.value;
  return view.table.room.filter(
    (square) => isInArea(view, target as Area, here, square) && !isLocked(view, square, 'fleeing'),
  );
}

/** Lifts the kids that the due effect scares on one square, lowest first. */
export function scareSquare(view: View, square: Square): void {
  const { table, rules } = view;
  const { stack, isStirred } = square;
  const here = table.acting.square.value;
  if (rules.scareTiming()) landAll(view, square);
  if (
    rules.chain() &&
    square !== here &&
    isStirred.value &&
    refugeOf(view, stack.top, topOwner(view, square).index, square, here)
  )
    isStirred.set(false);
  stack.sift((kid, owner) => refugeOf(view, kid, owner, square, here), {
    spared: square === here ? 1 : 0,
    depth: dueEffect(view).scaresAll ? undefined : 1,
    how: 'flees',
  });
}

/** One of the kids arriving at a square lands on its stack. */
export function land({ rules }: View, square: Square, position: number): void {
  if (rules.chain()) square.isStirred.set(true);
  square.arriving.sendAt(position, square.stack, 'lands');
}

/** The kids arriving at a square land in the order that they came, on its stack or under it. */
export function landAll({ rules }: View, { arriving, stack, isStirred }: Square): void {
  if (arriving.isEmpty) return;
  const isUnderneath = rules.landing() === 'underneath';
  if ((!isUnderneath || stack.isEmpty) && rules.chain()) isStirred.set(true);
  if (!isUnderneath) arriving.sendAll(stack, 'lands');
  else while (!arriving.isEmpty) arriving.sendAt(arriving.size - 1, stack, 'lands', 'bottom');
}

/** The kids arriving at a square, in order, each with its owner. */
export function arrivalsAt(view: View, { arriving }: Square): [Kid, Player][] {
  return Array.from({ length: arriving.size }, (_, place) => [arriving.cardAt(place), ownerAt(view, arriving, place)]);
}

export function placeAmong(arrivals: readonly [Kid, Player][], [kid, owner]: [Kid, Player]): number {
  return arrivals.findIndex((other) => other[0] === kid && other[1] === owner);
}

/** The first square at which the order of landing matters. */
export function crowdedSquare(view: View): Square | undefined {
  return view.table.room.find((square) => arrivalsAt(view, square).some((kid, _, all) => placeAmong(all, kid) > 0));
}

/** What a push this way would move, if it is allowed, has kids to move and stays in the room. */
export function pushOf(
  { table, rules }: View,
  way: Direction,
): { from: Square; to: Square; staying: number } | undefined {
  if (!rules.scatterDirection(table.acting.kid.value?.arrow, way)) return undefined;
  const { from, staying } = rules.scatterStack(table.acting.square.value, way);
  const to = from?.beside(way);
  return from && to && from.stack.holdsAtLeast(staying + 1) ? { from, to, staying } : undefined;
}
