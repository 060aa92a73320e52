import type { Card } from '../spec/cards.ts';
import type { Transfer } from '../spec/scene.ts';
import type { CardZone } from '../spec/zones.ts';

/** A transfer with the pile positions that it left and took, or `NO_POSITION` for a bag. */
export interface Entry extends Transfer {
  readonly fromPosition: number;
  readonly toPosition: number;
}

export const NO_POSITION = -1;

interface Traveller {
  zone: CardZone | undefined;
  position: number;
  readonly transfers: Entry[];
}

/** Every card that one step moved, in order. */
export class Journal {
  entries: Entry[] = [];

  clear(): void {
    if (this.entries.length > 0) this.entries = [];
  }

  add(
    card: Card | undefined,
    from: CardZone | undefined,
    fromPosition: number,
    to: CardZone | undefined,
    toPosition: number,
    how: string | undefined,
  ): void {
    this.entries.push({ card, from, to, how, fromPosition, toPosition });
  }

  gained(zone: CardZone): boolean {
    return this.entries.some(({ from, to }) => to === zone && from !== zone);
  }

  lost(zone: CardZone): boolean {
    return this.entries.some(({ from, to }) => from === zone && to !== zone);
  }

  movedTwice(label: string): boolean {
    return isRepeatedIn(this.entries, label) && this.journeys().some((journey) => isRepeatedIn(journey, label));
  }

  /** Groups the entries by physical card. Of equal cards in a bag, one that has already moved goes first. */
  journeys(): Entry[][] {
    const travellers: Traveller[] = [];
    for (const entry of this.entries) {
      let traveller = entry.from && travellers.find((other) => isLeaving(other, entry));
      if (!traveller) {
        traveller = { zone: undefined, position: NO_POSITION, transfers: [] };
        travellers.push(traveller);
      }
      for (const other of travellers) {
        if (other.position === NO_POSITION) continue;
        if (other.zone === entry.from && other.position > entry.fromPosition) other.position--;
        if (other.zone === entry.to && other.position >= entry.toPosition) other.position++;
      }
      traveller.zone = entry.to;
      traveller.position = entry.toPosition;
      traveller.transfers.push(entry);
    }
    return travellers.map(({ transfers }) => transfers);
  }
}

function isLeaving({ zone, position, transfers }: Traveller, entry: Entry): boolean {
  if (zone !== entry.from || position !== entry.fromPosition) return false;
  return position !== NO_POSITION || transfers[transfers.length - 1].card === entry.card;
}

function isRepeatedIn(entries: readonly Entry[], label: string): boolean {
  let count = 0;
  for (const { how } of entries) if (how === label) count++;
  return count > 1;
}
