import type { TableLayout } from '../../engine/spec/index.ts';
import type { DarkCults } from './types.ts';

export const layout: TableLayout<DarkCults> = {
  face: ({ name, type, life, death, isUrgent, follows }) => ({
    title: name,
    symbol: life === death ? '☾' : life > death ? '☼' : '†',
    text: [
      ...(name === type ? [] : [type]),
      `Life\u00a0${life} Death\u00a0${death}`,
      `${isUrgent ? 'urgent; ' : ''}next: ${follows.join(', ')}`,
    ].join('\n'),
    ink: life === death ? 'black' : life > death ? 'green' : 'red',
  }),
  zones: {
    line: { label: 'the story so far', as: 'spread' },
    paceOnTop: { label: 'a Pace card lies on top' },
    box: { as: 'stack', whenUsed: true },
    graveyard: { as: 'stack' },
    life: { label: "Life's score" },
    death: { label: "Death's score" },
  },
};
