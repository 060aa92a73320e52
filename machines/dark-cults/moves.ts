import { type Moves, oneOf, topOf, weighted } from '../../engine/spec/index.ts';
import { pointsFor } from './scores.ts';
import { isOutOfPace, isStart, nextToBeDealt } from './story.ts';
import type { DarkCults } from './types.ts';

export const moves: Moves<DarkCults> = {
  OPEN: {
    by: 'chance',
    chance: ({ cards, table }) => weighted(cards.filter(isStart), (card) => table.box.count(card)),
    tell: ({ outcome }) => `The story opens with ${outcome.name}, unscored`,
  },
  DEAL: {
    by: (view) => nextToBeDealt(view) ?? view.me,
    chance: ({ table }) => topOf(table.deck),
    tell: ({ me, outcome }) => `${me.name} is dealt ${outcome.name}`,
    tellOthers: ({ me }) => `${me.name} is dealt a card`,
  },
  DRAW: {
    chance: ({ table }) => topOf(table.deck),
    tell: ({ me, outcome }) => `${me.name} draws ${outcome.name}`,
    tellOthers: ({ me }) => `${me.name} draws a card`,
  },
  PLAY: {
    choose: ({ me }) => oneOf(me.hand),
    tell: ({ me, choice }) => `${me.name} plays ${choice.name} for ${pointsFor(me, choice)}`,
  },
  PASS: {
    tell: ({ me }) => `${me.name} passes`,
  },
  PACE: {
    tell: (view) => `${view.me.name} ${isOutOfPace(view) ? 'needs one Pace card too many' : 'plays a Pace card'}`,
  },
  DISCARD: {
    choose: ({ me }) => oneOf(me.hand),
    tell: ({ me, choice }) => `${me.name} discards ${choice.name}`,
    tellOthers: ({ me }) => `${me.name} discards a card`,
  },
  KEEP: {
    tell: ({ me }) => `${me.name} keeps ${me.hand.size} in hand`,
  },
};
