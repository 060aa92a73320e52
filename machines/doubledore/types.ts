import type { CardOf, CardZone, GameTypes, Scene, SeatOf } from '../../engine/spec/index.ts';
import type { table } from './table.ts';

export type Card = CardOf<{ table: typeof table }>;

export interface Doubledore extends GameTypes {
  table: typeof table;
  moves: {
    DEAL: { outcome: Card };
    FLIP: { outcome: Card };
    CAST: { choice: Card };
    DISCARD: { choice: Card };
    GATHER: { outcome: Card };
  };
  asks: {
    /** Whether the players take turns. */
    pace(): boolean;
    aceRank(): number;
    /** Whether a sock may be cast. */
    sockCasting(): boolean;
    /** Which seat, if any, counts a sock as its own once it leaves my book for this zone. */
    sockLocation(to: CardZone<Card>): number | undefined;
    overflowDestination(): CardZone<Card>;
    /** Whether an empty dungeon is also refilled when a flip is due. */
    refillTrigger(): boolean;
    shortCentre(): 'take what is left' | 'no refill' | 'recycle';
    nothingToFlip(): 'wait' | 'win' | 'lose';
    /** Whether having no spell loses now. */
    outOfSpells(): boolean;
    lossOutcome(): 'rival wins' | 'nobody wins' | 'rival plays on';
    /** Makes my discard my dungeon. */
    refillOrder(): 'turn over' | 'shuffle' | 'as it lies';
    faceRanks(card: Card): number;
    /** Whether both socks win now. */
    winTiming(): boolean;
    /** Whether a book is trimmed as soon as it is too full. */
    overflowTiming(): boolean;
    /** Whether the newest spell is the one that must leave. */
    overflowChoice(): boolean;
    /** Whether the chosen spell may be cast, given the others in the book. */
    forcedPerfect(): boolean;
    /** Whether a low spell reaches the rival's discard before its monster. */
    sendOrder(): boolean;
    /** Whether the centre cards keep their order. */
    centreOrder(): boolean;
    /** Whether a starting book may hold a sock. */
    startingSocks(): boolean;
  };
}

export type Player = SeatOf<Doubledore>;
export type Play = Scene<Doubledore>;
/** The table from one seat, whatever the move. */
export type View = Omit<Play, 'choice' | 'outcome'>;
