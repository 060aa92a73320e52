import { type CardOf, type GameTypes, type Moves, oneOf, topOf } from 'rules-lawyer';
import { SUITS, type table } from './table.ts';

export type Card = CardOf<{ table: typeof table }>;

export interface CrazyEights extends GameTypes {
  table: typeof table;
  moves: {
    DRAW: { outcome: Card };
    TURN_UP: { outcome: Card };
    PLAY: { choice: Card };
    NAME: { choice: string };
    PASS: object;
  };
  asks: { emptyStock(): 'pass' | 'reshuffle' };
}

export const moves: Moves<CrazyEights> = {
  DRAW: {
    chance: ({ table }) => topOf(table.stock),
    tell: ({ me, outcome }) => `${me.name} takes ${outcome.name}`,
    tellOthers: ({ me }) => `${me.name} takes a card`,
  },
  TURN_UP: {
    by: 'chance',
    chance: ({ table }) => topOf(table.stock),
    tell: ({ outcome }) => `${outcome.name} is turned up`,
  },
  PLAY: {
    choose: ({ me }) => oneOf(me.hand),
    tell: ({ me, choice }) => `${me.name} plays ${choice.name}`,
  },
  NAME: {
    choose: ({ dials }) => oneOf(SUITS.slice(0, dials.suits)),
    tell: ({ me, choice }) => `${me.name} names ${choice}`,
  },
  PASS: { tell: ({ me }) => `${me.name} passes` },
};
