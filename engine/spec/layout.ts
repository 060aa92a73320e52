import type { CardOf, GameTypes, TableScene } from './scene.ts';
import type { Zone } from './zones.ts';

/** What is printed on a card. */
export interface Face {
  /** A rank, or a short name. */
  readonly title: string;
  /** A suit, or another sign of its kind. */
  readonly symbol?: string;
  /** A few words in small print. */
  readonly text?: string;
  /** Which way its arrow points, as a step down and across the table. */
  readonly arrow?: { readonly down: number; readonly across: number };
  readonly ink?: 'black' | 'red' | 'green' | 'blue';
}

/** Zones that are one place on the table, such as a square, or a fighter with its shields. */
export interface Place {
  /** Its label, which may be empty. A move that chooses this name is made by pointing at it. */
  readonly name: string;
  /** The first holds its main cards. All belong to one seat, or all are shared. */
  readonly zones: readonly Zone[];
  /** Its place in a grid, from 0 at the top left. A place outside the grid is drawn only while it is in use. */
  readonly cell?: { readonly row: number; readonly column: number };
}

/** How one zone is drawn. */
export interface ZoneLook {
  readonly label?: string;
  /** `spread` shows every card, `stack` the top one, `count` only how many, and `meter` a counter against its most. */
  readonly as?: 'spread' | 'stack' | 'count' | 'meter';
  /** It is left out while it is empty or unset. */
  readonly whenUsed?: boolean;
}

/** Hints for drawing a table. All are optional, and none bears on the rules. */
export interface TableLayout<G extends GameTypes> {
  face?(card: CardOf<G>): Face;
  places?(scene: TableScene<G>): readonly Place[];
  /** By the last part of a zone's name, such as `hand` for `P1.hand`. */
  readonly zones?: Readonly<Record<string, ZoneLook>>;
}
