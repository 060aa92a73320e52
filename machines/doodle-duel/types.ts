import type { Bag, GameTypes, Marker, Scene, SeatOf } from '../../engine/spec/index.ts';
import type { Card, FieldSpot, Order, Pick, Spot } from './spots.ts';
import type { table } from './table.ts';

export type Player = SeatOf<{ table: typeof table }>;

type Nothing = Record<never, never>;

export interface DoodleDuel extends GameTypes {
  table: typeof table;
  moves: {
    CHOOSE_BOSS: { choice: Card };
    TOSS: { outcome: Player };
    DRAW: { outcome: Card };
    LAY: { choice: readonly Card[] };
    ACTIVATE: { choice: Pick };
    SHIELD: { choice: Pick };
    ORDER: { choice: Order };
    DONE: Nothing;
    ATTACK: { choice: [fighter: FieldSpot, target: FieldSpot]; outcome: number };
    STOP: Nothing;
    TAKE_HIT: { choice: FieldSpot };
    DEFEND: { choice: number };
    REPLACE: { choice: Pick };
    DECLINE: Nothing;
  };
  asks: {
    handSource(): 'drawn' | 'whole deck' | 'nowhere';
    /** Where my payments go. */
    spentDoodles(): Bag<Card>;
    emptyPrep(): 'lay none' | 'must lay' | 'lose';
    /** What an attack with this fighter uses up for the round, if anything. */
    attacksPerTurn(fighter: FieldSpot): Marker<boolean> | undefined;
    attackCost(): number;
    /** The damage to my lone Boss. */
    doubleOrder(roll: number, cancelled: number): number;
    /** Whether I may attack the rival's Boss now. */
    guardEffect(): boolean;
    /** Whether a Boss may be shielded. */
    bossShield(): boolean;
    /** Whether this spot may take one more shield. */
    shieldStacking(place: Spot): boolean;
    shieldAndDefence(): 'no defence' | 'shield breaks' | 'full defence saves it';
    /** How many guards a side may have. */
    fieldCapBoss(): number;
    /** Whether a goal wins at once. */
    winTiming(): boolean;
    /** Whether the attack passes to the rival after each roll. */
    battleOrder(): boolean;
    /** Whether I may stop attacking now. */
    attackDuty(): boolean;
    fieldOrder(): 'striker first' | 'striker last' | 'secret';
    /** Whether chance picks the first striker of round one. */
    firstStriker(): boolean;
    /** Whether I may defend with this many Doodles. */
    overspend(doodles: number): boolean;
    /** Whether the attacker, too, gets the lower price after a defeat. */
    replacement(): boolean;
    /** Whether I may pay to activate with a full battlefield. */
    fullField(): boolean;
    /** Whether a Character may attack in the round of its activation. */
    freshFighter(): boolean;
    /** The HP left by more damage than a Character can take. */
    overkill(): number;
    /** Whether a guard of mine can step in front of this attack. */
    characterDefence(): boolean;
    /** Whether the Boss comes from outside the deck. */
    deckFiller(): boolean;
    /** Whether a player keeps the cards that they defeated, once the game is over. */
    trophies(player: Player): boolean;
    /** Whether rounds with no attack are counted towards a draw. */
    stalemate(): boolean;
  };
}

export type Play<Move extends keyof DoodleDuel['moves'] = keyof DoodleDuel['moves']> = Scene<DoodleDuel, Move>;
/** The table from one seat, whatever the move. */
export type View = Omit<Play, 'choice' | 'outcome'>;
