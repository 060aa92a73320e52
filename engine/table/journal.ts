import type { Card } from '../spec/cards.ts';
import type { Transfer } from '../spec/scene.ts';
import type { CardZone } from '../spec/zones.ts';

/** A transfer with the pile positions that it left and took, or `NO_POSITION` for a bag. */
export interface Entry extends Transfer {
  readonly fromPosition: number;
  readonly toPosition: number;
}

export const NO_POSITION = -1;

type Line = { -readonly [Key in keyof Entry]: Entry[Key] };

interface Traveller {
  zone: CardZone | undefined;
  position: number;
  readonly transfers: Entry[];
}

/** Every card that one step moved, in order. */
export class Journal {
  /** Written over at each step, so that only a claim that reads `entries` pays to make them. */
  private readonly lines: Line[] = [];
  size = 0;

  get entries(): Entry[] {
    const entries: Entry[] = [];
    for (let index = 0; index < this.size; index++) {
      const { card, from, to, how, fromPosition, toPosition } = this.lines[index];
      entries.push({ card, from, to, how, fromPosition, toPosition });
    }
    return entries;
  }

  clear(): void {
    this.size = 0;
  }

  add(
    card: Card | undefined,
    from: CardZone | undefined,
    fromPosition: number,
    to: CardZone | undefined,
    toPosition: number,
    how: string | undefined,
  ): void {
    if (this.size === this.lines.length) this.lines.push({ card, from, to, how, fromPosition, toPosition });
    const line = this.lines[this.size++];
    line.card = card;
    line.from = from;
    line.to = to;
    line.how = how;
    line.fromPosition = fromPosition;
    line.toPosition = toPosition;
  }

  gained(zone: CardZone): boolean {
    const { lines, size } = this;
    for (let index = 0; index < size; index++) if (lines[index].to === zone && lines[index].from !== zone) return true;
    return false;
  }

  lost(zone: CardZone): boolean {
    const { lines, size } = this;
    for (let index = 0; index < size; index++) if (lines[index].from === zone && lines[index].to !== zone) return true;
    return false;
  }

  movedTwice(label: string): boolean {
    return (
      isRepeatedIn(this.lines, label, this.size) && this.journeys().some((journey) => isRepeatedIn(journey, label))
    );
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

function isRepeatedIn(entries: readonly Entry[], label: string, size: number = entries.length): boolean {
  let count = 0;
  for (let index = 0; index < size; index++) if (entries[index].how === label) count++;
  return count > 1;
}
