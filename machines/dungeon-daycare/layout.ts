import type { TableLayout } from '../../engine/spec/index.ts';
import type { Daycare } from './types.ts';

export const layout: TableLayout<Daycare> = {
  face: ({ name, ability, flight, arrow }) => ({
    title: name,
    text: `${ability === 'none' ? '' : `${ability}\n`}flees ${flight === 'arrow' ? 'by arrow' : flight}`,
    arrow,
  }),
  places: ({ table }) =>
    table.room.map(({ name, row, column, stack, arriving }) => ({
      name,
      zones: [stack, arriving],
      cell: { row, column },
    })),
  zones: {
    arriving: { whenUsed: true },
    discard: { as: 'stack' },
    graduates: { as: 'stack' },
    communal: { label: 'communal deck' },
    applicants: { whenUsed: true },
    removed: { as: 'stack', whenUsed: true },
    first: { label: 'first player' },
    skips: { whenUsed: true },
    pointsPaid: { whenUsed: true },
  },
};
