import type { Sheet } from '../spec/cards.ts';
import { idOf } from '../spec/ids.ts';
import { indent } from './words.ts';

/** What each column of a card sheet means and takes. */
export function formatSheetGuide({ columns }: Sheet): string[] {
  const fields = Object.entries<{ about: string; accepts: string }>(columns);
  return [
    'Columns:',
    ...indent(fields.map(([key, { about, accepts }]) => `${idOf(key)}: ${about}. It takes ${accepts}.`)),
  ];
}
