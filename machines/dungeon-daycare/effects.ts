/** What the ability that is being carried out sees and does. */
import type { Area, Effect, Lock } from './abilities.ts';
import { turnsFrom } from './players.ts';
import { type Direction, type Step, straight } from './room.ts';
import type { Kid, Player, Square, View } from './types.ts';

/** The effect that is due. Past the last one it is undefined. */
export function dueEffect({ table: { acting } }: View): Effect {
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
    return !neighbour.stack.isEmpty && neighbour.stack.top.locks[lock];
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

/** Scares the kid at one place of a stack, and says whether it left. */
function flee(view: View, from: Square, position: number): boolean {
  const { stack } = from;
  const step = flightOf(view, stack.cardAt(position), from, view.table.acting.square.value);
  const to = step && (from.beside(step)?.arriving ?? view.rules.edge(ownerAt(view, stack, position)));
  if (to === undefined) return false;
  if (from.isStirred.value && position === stack.size - 1) from.isStirred.set(false);
  stack.sendAt(position, to, 'flees');
  return true;
}

/** Lifts every kid that the due effect scares, square by square and lowest first. Locks are read before any moves. */
export function scare(view: View): void {
  const { target, scaresAll } = dueEffect(view);
  const here = view.table.acting.square.value;
  const scared = view.table.room.filter(
    (square) => isInArea(view, target as Area, here, square) && !isLocked(view, square, 'fleeing'),
  );
  for (const square of scared) {
    if (view.rules.scareTiming()) landAll(view, square);
    const kids = square.stack.size - (square === here ? 1 : 0);
    let position = scaresAll ? 0 : Math.max(0, kids - 1);
    for (let left = kids - position; left > 0; left--) if (!flee(view, square, position)) position++;
  }
}

export function land({ rules }: View, square: Square, position: number, side: 'top' | 'bottom'): void {
  if ((side === 'top' || square.stack.isEmpty) && rules.chain()) square.isStirred.set(true);
  square.arriving.sendAt(position, square.stack, 'lands', side);
}

/** The kids arriving at a square land in the order that they came, on its stack or under it. */
export function landAll(view: View, square: Square): void {
  while (!square.arriving.isEmpty) {
    if (view.rules.landing() === 'underneath') land(view, square, square.arriving.size - 1, 'bottom');
    else land(view, square, 0, 'top');
  }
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
export function pushOf({ table, rules }: View, way: Direction): { from: Square; to: Square; kids: number } | undefined {
  if (!rules.scatterDirection(table.acting.kid.value?.arrow, way)) return undefined;
  const { from, staying } = rules.scatterStack(table.acting.square.value, way);
  const to = from?.beside(way);
  return from && to && from.stack.holdsAtLeast(staying + 1) ? { from, to, kids: from.stack.size - staying } : undefined;
}
