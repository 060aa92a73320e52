import type { CardOf, GameTypes, Scene, SeatOf, Visibility } from '../../engine/spec/index.ts';
import type { table } from './table.ts';

export type Card = CardOf<{ table: typeof table }>;
export type Side = 'life' | 'death';

export interface DarkCults extends GameTypes {
  table: typeof table;
  moves: {
    OPEN: { outcome: Card };
    DEAL: { outcome: Card };
    DRAW: { outcome: Card };
    PLAY: { choice: Card };
    PASS: object;
    PACE: object;
    DISCARD: { choice: Card };
    KEEP: object;
  };
  asks: {
    opening(): 'a free Start' | 'a Start from hand' | 'any card';
    nextSegment(): 'the old Start' | 'an offered Start' | 'a Start from hand' | 'any card';
    /** Whether an Escape closes the segment. */
    escapeEffect(): boolean;
    /** Whether doing this with a sixth card costs the penalty. */
    penaltyTiming(deed: 'drawing' | 'passing' | 'playing another card'): boolean;
    /** Whether I may stop discarding after the penalty. */
    penaltyDiscard(): boolean;
    /** Whether I may take a Pace card, given my hand. */
    urgentChoice(): boolean;
    /** Whether an urgent turn draws after laying this. */
    urgentDraw(laid: 'a Story card' | 'a Pace card'): boolean;
    /** Whether a Pace card lifts the urgency. */
    paceClears(): boolean;
    /** Whether this card may follow a Pace card. */
    paceFollow(card: Card): boolean;
    paceSupply(): 'never runs out' | 'lasts one game' | 'lasts one segment';
    /** Whether an empty deck ends the game at this moment. */
    gameEnd(moment: 'after a draw' | 'after a turn'): boolean;
    /** Whether spent cards are shuffled back into the deck. */
    discardFate(): boolean;
    /** Whether "death" on a follow list admits this card. */
    deathCard(card: Card): boolean;
    /** What Death scores when Life plays this End. */
    lifePlaysEnd(end: Card): number;
    /** How much of the penalty my side pays. */
    scoreFloor(): number;
    /** Whether I may discard as the segment closes. */
    segmentDiscard(): boolean;
    /** Whether a death brings new hands. */
    newProtagonist(): boolean;
    handVisibility(): Visibility;
    /** Who wins on equal totals. */
    tie(): Side | 'nobody';
  };
}

export type Player = SeatOf<DarkCults>;
export type Play = Scene<DarkCults>;
/** The table from one seat, whatever the move. */
export type View = Omit<Play, 'choice' | 'outcome'>;
/** The table from no seat. */
export type Overview = Pick<View, 'table' | 'seats' | 'dials' | 'cards'>;
