import type { SeatBasics } from '../spec/table.ts';
import type { Zone } from '../spec/zones.ts';

/** `P1.book` is `book`. */
export function nameWithinSeat({ name, owner }: Zone, seats: readonly SeatBasics[]): string {
  return owner === undefined ? name : name.slice(seats[owner].name.length + 1);
}

/** One name for zones that differ only in a number or a square, such as `room.a1.stack` or `guard2`. */
export function familyOf(name: string): string {
  const parts = name.split('.').filter((part, index) => index === 0 || !/^[a-z]?\d+$/.test(part));
  return parts.map((part) => part.replace(/(?<=\D)\d+$/, '')).join(' ');
}
