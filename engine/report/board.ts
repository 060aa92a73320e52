import pc from 'picocolors';
import type { Area, DrawnZone } from '../play/board.ts';
import { wordFor } from '../replay/narrator.ts';
import { formatCards } from './story.ts';
import { indent } from './words.ts';

function formatZone({ cards, value }: DrawnZone, seats: readonly string[]): string {
  if (!cards) return wordFor(value ?? '');
  const labels = cards.map((card) =>
    !card ? '?' : card.owner === undefined ? card.name : `${card.name}@${seats[card.owner]}`,
  );
  return formatCards(labels);
}

/** What one viewer sees, less whatever is empty. A pile is listed from the bottom. */
export function formatBoard(areas: readonly Area[], seats: readonly string[]): string[] {
  const labelled = (zone: DrawnZone): string[] => {
    const text = formatZone(zone, seats);
    return text === '' ? [] : [`${zone.label}: ${text}`];
  };
  return areas.flatMap(({ seat, places, zones }) => [
    pc.bold(seat === undefined ? 'The middle' : seats[seat]),
    ...indent([
      ...places
        .map(({ name, zones: [main, ...others] }) =>
          [{ ...main, label: name || main.label }, ...others].flatMap(labelled).join('; '),
        )
        .filter(Boolean),
      ...zones.flatMap(labelled),
    ]),
  ]);
}
