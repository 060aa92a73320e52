import type { TableLayout } from '../../engine/spec/index.ts';
import type { DoodleDuel } from './types.ts';

export const layout: TableLayout<DoodleDuel> = {
  face: ({ face, isDoodle }) => ({ title: face, symbol: isDoodle ? '✎' : '♞', ink: isDoodle ? 'blue' : 'red' }),
  places: ({ seats }) =>
    seats.flatMap(({ field, benchSpots }) => [
      ...field.map(({ name, character, shields, hp }) => ({ name, zones: [character, hp, shields] })),
      ...benchSpots.map(({ name, character, shields }) => ({ name, zones: [character, shields] })),
    ]),
  zones: {
    hp: { label: 'HP', as: 'meter' },
    shields: { as: 'count', whenUsed: true },
    laid: { label: 'laid face down', whenUsed: true },
    bank: { as: 'stack' },
    spent: { as: 'stack' },
    trophies: { whenUsed: true },
    outOfGame: { as: 'stack', whenUsed: true },
    roll: { whenUsed: true },
    attacked: { label: 'under attack' },
  },
};
