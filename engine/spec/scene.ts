import type { Card } from './cards.ts';
import type { SeatBasics } from './table.ts';
import type { CardZone, Counter } from './zones.ts';

/** The types of one game. A game extends this once, and its other files take their types from it. */
export interface GameTypes {
  /** `typeof` its table. */
  table: {
    dials: object;
    cards(...args: never[]): readonly { name: string; copies: number }[];
    eachSeat(...args: never[]): unknown;
    shared(...args: never[]): unknown;
  };
  /** By move type, the `choice` and `outcome` that it carries. */
  moves: object;
  /** By ruling, what the statechart asks of it. */
  asks: object;
}

export type CardOf<G extends Pick<GameTypes, 'table'>> = Card &
  (G['table'] extends { cards(...args: never[]): readonly (infer Kind)[] } ? Kind : never);
export type SeatOf<G extends Pick<GameTypes, 'table'>> = ReturnType<G['table']['eachSeat']> & SeatBasics;
export type MoveType<G extends GameTypes> = keyof G['moves'] & string;
export type DialsOf<G extends GameTypes> = {
  readonly [Key in keyof G['table']['dials']]: G['table']['dials'][Key] extends { printed: infer Value }
    ? Value
    : never;
};
export type Carried<Move, Part extends string> = Move extends Record<Part, infer Value> ? Value : never;

/** The table as a whole. */
export interface TableScene<G extends GameTypes> {
  readonly table: ReturnType<G['table']['shared']>;
  readonly seats: readonly SeatOf<G>[];
  readonly dials: DialsOf<G>;
  readonly cards: readonly CardOf<G>[];
}

/**
 * The table from one seat, which is what guards, actions and readings are given. `me` is the seat of the
 * enclosing region; outside one it is the mover on a move's own transition, and the seat in turn elsewhere.
 */
export interface Scene<G extends GameTypes, Type extends MoveType<G> = MoveType<G>> extends TableScene<G> {
  readonly me: SeatOf<G>;
  /** The next seat in playing order. */
  readonly rival: SeatOf<G>;
  readonly rules: G['asks'];
  readonly choice: Carried<G['moves'][Type], 'choice'>;
  readonly outcome: Carried<G['moves'][Type], 'outcome'>;
}

/** Where play stands in the statechart. Claims may ask; guards use XState's `stateIn`. */
export interface Standing {
  readonly isOver: boolean;
  /** Whether a state with this key is active, leaving aside other seats' regions. */
  at(state: string): boolean;
}

/** One card's change of zone. */
export interface Transfer<C extends Card = Card> {
  /** Undefined for an unseen card. */
  readonly card: C | undefined;
  readonly from: CardZone<C> | undefined;
  readonly to: CardZone<C> | undefined;
  readonly how: string | undefined;
}

/** One move and all that it set off. `me` is the mover, and zones show the table afterwards. */
export interface StepScene<G extends GameTypes, Type extends MoveType<G> = MoveType<G>>
  extends Scene<G, Type>,
    Standing {
  readonly type: MoveType<G>;
  readonly before: Scene<G, never> & Standing;
  /** Every card that changed places, in order. */
  readonly transfers: readonly Transfer<CardOf<G>>[];
  /** Whether the named action ran. */
  did(action: string): boolean;
  /** Whether any card came into the zone. */
  gained(zone: CardZone<CardOf<G>>): boolean;
  /** Whether any card left the zone. */
  lost(zone: CardZone<CardOf<G>>): boolean;
  /** By how much a counter, or the size of a zone, has gone up. */
  changeIn(zone: Counter | CardZone<CardOf<G>>): number;
  /** Whether some physical card made two transfers with this label. */
  movedTwice(how: string): boolean;
  /** For each physical card that moved, its transfers in order. */
  journeys(): readonly (readonly Transfer<CardOf<G>>[])[];
}
