import type { Positions } from '../../engine/spec/index.ts';
import type { DarkCults, Play } from './types.ts';

function whyNotNext({ table, choice }: Play): string {
  if (table.line.isEmpty) return 'A segment opens with a Start.';
  const { name, follows } = table.line.top;
  return `${choice.name} may not follow ${name}, which admits ${follows.join(', ') || 'nothing'}.`;
}

export const positions: Positions<DarkCults> = {
  spare: ({ table }) => table.graveyard,

  resume: ({ table }) => [table.closer.is(null) ? 'startingTurn' : 'discarding'],

  refuse({ table, at, isOver }) {
    if (at('settingUp')) return table.deck.isEmpty && table.line.isEmpty ? undefined : 'the deck is already shuffled.';
    if (!table.box.isEmpty) return 'the box is empty once the deck is shuffled.';
    if (at('closing') && !at('offeringStart') && table.closer.is(null))
      return 'a segment is closing, so say who closed it, as "closer".';
    if (at('answering') && (table.line.isEmpty || !table.line.top.isUrgent))
      return 'a turn is urgent only after an urgent card.';
    const isDrawing = at('drawing') || at('drawingLate');
    return !isOver && isDrawing && table.deck.isEmpty ? 'nobody draws from an empty deck.' : undefined;
  },

  objections: {
    mayFollow: whyNotNext,
    isStart: () => 'Only a Start may open the new segment.',
    hasPaceCard: () => 'No Pace card is left.',
    lackOfPaceCloses: () => 'No Pace card is left.',
  },
};
