import { IntList } from '../search/int-list.ts';

/** Some of a job's combinations, one bit each. All the sets of one job have the same length. */
export type Members = Int32Array;

export const NONE = -1;

export function membersWhere(count: number, isMember: (index: number) => boolean): Members {
  const members = new Int32Array(Math.ceil(count / 32));
  for (let index = 0; index < count; index++) if (isMember(index)) members[index >> 5] |= 1 << index;
  return members;
}

export function has(members: Members, index: number): boolean {
  return (members[index >> 5] & (1 << index)) !== 0;
}

export function firstOf(members: Members): number {
  for (let word = 0; word < members.length; word++)
    if (members[word] !== 0) return word * 32 + 31 - Math.clz32(members[word] & -members[word]);
  return NONE;
}

export function assign(members: Members, others: Members): void {
  for (let word = 0; word < members.length; word++) members[word] = others[word];
}

export function include(members: Members, others: Members): void {
  for (let word = 0; word < members.length; word++) members[word] |= others[word];
}

export function exclude(members: Members, others: Members): void {
  for (let word = 0; word < members.length; word++) members[word] &= ~others[word];
}

/** A set for each number from 0, which starts empty. */
export class SetList extends IntList {
  read(row: number, into: Members): void {
    const chunk = this.chunkOf(row);
    const offset = this.offsetOf(row);
    for (let word = 0; word < into.length; word++) into[word] = chunk[offset + word];
  }

  /** Adds members to a row, which may be the next new one. */
  include(row: number, members: Members): void {
    if (row === this.length) this.extend();
    const chunk = this.chunkOf(row);
    const offset = this.offsetOf(row);
    for (let word = 0; word < members.length; word++) chunk[offset + word] |= members[word];
  }

  /** As `include`, but leaves in `fresh` the members that the row lacked, and says whether there were any. */
  admit(row: number, members: Members, fresh: Members): boolean {
    if (row === this.length) this.extend();
    const chunk = this.chunkOf(row);
    const offset = this.offsetOf(row);
    let any = 0;
    for (let word = 0; word < members.length; word++) {
      fresh[word] = members[word] & ~chunk[offset + word];
      chunk[offset + word] |= members[word];
      any |= fresh[word];
    }
    return any !== 0;
  }
}
