import type { CardOf, GameTypes, Scene, Standing, TableScene } from './scene.ts';
import type { CardZone, Pile } from './zones.ts';

/** A shuffled pile that takes the cards which a position file leaves out. A seat's own pile serves that seat. */
export interface Stock<G extends GameTypes> {
  readonly pile: Pile<CardOf<G>>;
  /** How many of a kind belong to it. By default, all. */
  copies?(card: CardOf<G>): number;
}

/** What a game may add to help a person describe a real table and ask about a move. All of it is optional. */
export interface Positions<G extends GameTypes> {
  /** By default, the first shared pile that is shuffled, or else each seat's, with an even share of the cards. */
  stocks?(scene: TableScene<G>): readonly Stock<G>[];
  /** Whether a card can ever lie in a zone. It picks the cards for `bank: 3`, and refuses a misplaced one. */
  admits?(scene: TableScene<G>, zone: CardZone<CardOf<G>>, card: CardOf<G>): boolean;
  /** My zones that hold one card if a file does not mention them, given only its counters and markers. */
  occupied?(scene: Scene<G, never>): readonly CardZone<CardOf<G>>[];
  /** Where a card may lie out of play, if its stock has no room for it. */
  spare?(scene: Scene<G, never>, card: CardOf<G>): CardZone<CardOf<G>> | undefined;
  /** Sets the counters and markers that follow from the cards, with each seat as `me`. What a file says stands. */
  assume?(scene: Scene<G, never>): void;
  /** The states in which play resumes, such as `P1.flipping`, as far as the table shows them. */
  resume?(scene: TableScene<G>): readonly string[];
  /** Why no game reaches this position, with each seat as `me`. */
  refuse?(scene: Scene<G, never> & Standing): string | undefined;
  /** By guard, what to tell a player whose move it bars. */
  readonly objections?: Readonly<Record<string, { tell(scene: Scene<G>): string }['tell']>>;
}
