import type { CardOf, CardZone, GameTypes, Scene, SeatOf } from '../../engine/spec/index.ts';
import type { Direction, SquareOf, Step } from './room.ts';
import type { table } from './table.ts';

export type Kid = CardOf<{ table: typeof table }>;
export type Player = SeatOf<{ table: typeof table }>;
export type Square = SquareOf<Kid>;

export interface Daycare extends GameTypes {
  table: typeof table;
  moves: {
    DRAW: { outcome: Kid };
    TOP_UP: { outcome: Kid };
    PLACE: { choice: [Kid, Square] };
    PASS: object;
    USE: object;
    DECLINE: object;
    LAND: { choice: [Kid, Player] };
    DISCARD: { choice: Kid };
    PUSH: { choice: Direction };
    TRANSFER: { choice: Kid };
    CARRY_ON: object;
    BELL: object;
    REVEAL: { outcome: Kid };
    ENROL: { choice: Kid };
  };
  asks: {
    /** Who a square remembers when I place there. With nobody, it goes to its top kid's owner. */
    control(): Player | null;
    /** The step taken by a kid that wants to go this far down and across. */
    diagonalFlight(down: number, across: number): Step;
    /** The step taken toward or away from a scarer on the kid's own square. */
    underneathFlight(kid: Kid): Step | undefined;
    /** Where a kid goes when it runs out of the room, if anywhere. */
    edge(owner: Player): CardZone<Kid> | undefined;
    /** Whether a kid with this arrow may push this way. */
    scatterDirection(arrow: Direction | undefined, way: Direction): boolean;
    /** Whether a skipped turn is a pass. */
    skip(): boolean;
    /** Whether a deck that ran out at enrolment ends the game at once. */
    lastDay(): boolean;
    /** Whether I have a marker to place with. */
    markers(): boolean;
    /** Whether kids that have fled to a square land before it is scared in its turn. */
    scareTiming(): boolean;
    /** Whether a player keeps their hand at the bell, and how many they draw next morning. */
    leftoverHand(player: Player): { keeps: boolean; draws: number };
    /** Whether the picking stops before my pick. */
    shortEnrolment(): boolean;
    passRun(): 'each player' | 'any passes' | 'each player, with no skip between';
    /** Whether a player with no cards is passed over. */
    emptyHand(): boolean;
    /** Whether the communal deck has run out, given whether a card was wanted that it did not have. */
    runsOut(drawFailed: boolean): boolean;
    /** Who is topped up after me, when there are not enough kids for all. */
    shortMorning(): Player;
    /** Whether the first player moves on at this moment. */
    rotation(moment: 'before picks' | 'after picks'): boolean;
    /** The square whose stack is pushed, and how many of its top kids stay behind. */
    scatterStack(here: Square, way: Direction): { from: Square | undefined; staying: number };
    /** How many points a destruction costs. */
    destructionPrice(player: Player): number;
    landing(): 'on top' | 'as the scarer likes' | 'underneath';
    /** Whether a kid that lands on top uses its ability. */
    chain(): boolean;
    /** The ways in which a square's neighbours lie. */
    adjacency(): readonly Direction[];
    lockDuration(): 'while on top' | 'all day';
    /** Whether an ability may be declined. */
    abilityDuty(): boolean;
    /** Whether skips and reversals last into the next day. */
    overnightEffects(): boolean;
    /** Whether a top-up is only lent. */
    topUp(): boolean;
    /** Which of the players with most graduates win. */
    tie(leaders: readonly Player[]): readonly Player[];
  };
}

export type Play<Move extends keyof Daycare['moves'] = keyof Daycare['moves']> = Scene<Daycare, Move>;
/** The table from one seat, whatever the move. */
export type View = Omit<Play, 'choice' | 'outcome'>;
