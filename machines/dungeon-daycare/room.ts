import type { Card, Marker, Pile, SeatBasics, ZoneMaker } from '../../engine/spec/index.ts';
import type { Lock } from './abilities.ts';

export const OPEN = { seenBy: 'all' } as const;
/** What the players keep in their heads. */
export const NOTE = { ...OPEN, bookkeeping: true } as const;

/** One step across the room. North is up. */
export interface Step {
  readonly down: number;
  readonly across: number;
}

export interface Direction extends Step {
  readonly name: string;
}

export const FOUR_WAYS: readonly Direction[] = [
  { name: 'north', down: -1, across: 0 },
  { name: 'east', down: 0, across: 1 },
  { name: 'south', down: 1, across: 0 },
  { name: 'west', down: 0, across: -1 },
];

export const EIGHT_WAYS: readonly Direction[] = [
  ...FOUR_WAYS,
  { name: 'north-east', down: -1, across: 1 },
  { name: 'south-east', down: 1, across: 1 },
  { name: 'south-west', down: 1, across: -1 },
  { name: 'north-west', down: -1, across: -1 },
];

export const vertically = (down: number): Step => ({ down: Math.sign(down), across: 0 });
export const sideways = (across: number): Step => ({ down: 0, across: Math.sign(across) });
export const straight = (down: number, across: number): Step => ({ down: Math.sign(down), across: Math.sign(across) });

export function isAlong(axis: Step, way: Step): boolean {
  return axis.down * way.across === axis.across * way.down;
}

export interface SquareOf<Kid extends Card> {
  /** As in a spreadsheet: `a1` is the top left, and `b1` is east of it. */
  readonly name: string;
  readonly row: number;
  readonly column: number;
  readonly stack: Pile<Kid>;
  /** Kids that have fled towards this square and have yet to land. */
  readonly arriving: Pile<Kid>;
  /** The square one step away, unless the wall is there. */
  beside(step: Step): SquareOf<Kid> | undefined;
  // The rest stay unset under the default readings.
  readonly lastPlacer: Marker<SeatBasics | null>;
  readonly locksAllDay: Readonly<Record<Lock, Marker<boolean>>>;
  /** The top kid has just landed, and its ability is due. */
  readonly isStirred: Marker<boolean>;
}

/** The squares in reading order. */
export function layOutRoom<Kid extends Card>(
  zone: ZoneMaker<Kid>,
  grid: string,
  seats: readonly SeatBasics[],
): SquareOf<Kid>[] {
  const [rows, columns] = grid.split('x').map(Number);
  const flag = (): Marker<boolean> => zone.marker([false, true], NOTE);
  const squareAt = (row: number, column: number): SquareOf<Kid> | undefined =>
    row >= 0 && row < rows && column >= 0 && column < columns ? room[row * columns + column] : undefined;
  const room = Array.from({ length: rows * columns }, (_, index): SquareOf<Kid> => {
    const row = Math.floor(index / columns);
    const column = index % columns;
    return {
      name: `${'abcdefghijkl'[column]}${row + 1}`,
      row,
      column,
      stack: zone.pile({ ...OPEN, marked: true }),
      arriving: zone.pile({ ...OPEN, marked: true }),
      beside: ({ down, across }) => squareAt(row + down, column + across),
      lastPlacer: zone.marker([null, ...seats], NOTE),
      locksAllDay: { placing: flag(), fleeing: flag() },
      isStirred: flag(),
    };
  });
  return room;
}
