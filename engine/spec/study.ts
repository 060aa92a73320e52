import type { CardOf, GameTypes, MoveType, Scene, Standing, StepScene, TableScene } from './scene.ts';
import type { CardZone } from './zones.ts';

/** A whole number, yes or no, or a list with one for each case. Undefined leaves the case out. */
export type Sample = number | boolean | undefined | readonly (number | boolean)[];

type SeatScene<G extends GameTypes> = Scene<G, never> & Standing;

/** The table from a seat, with a choice that it has yet to make. */
export type ChoiceScene<G extends GameTypes> = Scene<G> & Standing & { readonly type: MoveType<G> };

/** One choice that a seat had, and the `score` of each trial of it. */
export interface Branch {
  readonly wasPlayed: boolean;
  /** What `kindOf` called it. */
  readonly kind: string | undefined;
  readonly scores: readonly number[];
}

/** Stops at a move, deals out the unseen cards once, and plays on from each of the mover's choices. */
export interface WhatIf<G extends GameTypes> {
  /** Whether to stop at the choice that is about to be made. */
  when(scene: ChoiceScene<G>): boolean;
  /** Which other choices to try. By default, all. */
  instead?(scene: ChoiceScene<G>): boolean;
  /** Names a choice, for a `sample` that treats some choices as one. */
  kindOf?(scene: ChoiceScene<G>): string;
  readonly trials: number;
  /** The policy of every seat in the trials. By default each keeps its own. */
  readonly policy?: string;
  /** Ends a trial before the game ends. */
  until?(step: StepScene<G>): boolean;
  /** What a trial came to, with the mover as `me`. */
  score(scene: SeatScene<G>): number;
  sample(branches: readonly Branch[], scene: ChoiceScene<G>): Sample;
}

/** Something that `simulate` counts. */
export type Measure<G extends GameTypes> = { readonly about: string } & (
  | { readonly kind: 'per-game' | 'per-move'; readonly move?: MoveType<G>; sample(step: StepScene<G>): Sample }
  | { readonly kind: 'at-end'; sample(scene: TableScene<G> & Standing): Sample }
  | ({ readonly kind: 'what-if' } & WhatIf<G>)
);

type MoveWord<G extends GameTypes> = <Type extends MoveType<G>>(
  move: Type | 'any',
  about: string,
  sample: (step: StepScene<G, Type>) => Sample,
) => Measure<G>;

/** The words in which one game's measures are written. A yes-or-no sample averages to a share. */
export interface MeasureWords<G extends GameTypes> {
  /** The total over a game's moves of one type, averaged over games. */
  readonly perGame: MoveWord<G>;
  /** The average over all moves of one type. */
  readonly perMove: MoveWord<G>;
  /** The average over finished games. */
  atEnd(about: string, sample: (scene: TableScene<G> & Standing) => Sample): Measure<G>;
  /** The average over the moves that it stops at. It is slow, so it is taken only when `--measure` names it. */
  whatIf(about: string, experiment: WhatIf<G>): Measure<G>;
}

export function measuresOf<G extends GameTypes>(): MeasureWords<G> {
  const overMoves =
    (kind: 'per-game' | 'per-move'): MoveWord<G> =>
    (move, about, sample) => ({ kind, about, move: move === 'any' ? undefined : move, sample });
  return {
    perGame: overMoves('per-game'),
    perMove: overMoves('per-move'),
    atEnd: (about, sample) => ({ kind: 'at-end', about, sample }),
    whatIf: (about, experiment) => ({ kind: 'what-if', about, ...experiment }),
  };
}

/** A rule of thumb, which is a policy of the game's own. */
export interface Style<G extends GameTypes> {
  readonly about: string;
  /** How much `me` likes a choice, before it is made. Ties are broken at random. */
  likes(scene: ChoiceScene<G>): number;
}

/** What `simulate` needs to play a game well and to measure it. None of it bears on the rules. */
export interface Study<G extends GameTypes> {
  /** How far ahead `me` stands: 0 is level, and 1 a commanding lead. `greedy` makes the most of it. */
  worth?(scene: SeatScene<G>): number;
  /** How many moves `lookahead` plays on before it asks `worth`. By default it plays to the end. */
  readonly horizon?: number;
  /** The style by which every seat plays on in a look-ahead. By default they play at random. */
  readonly playsOn?: string;
  /** Whether such a card ever lies in such a hidden zone. Policies deal what they cannot see to fit. */
  mayLie?(card: CardOf<G>, zone: CardZone<CardOf<G>>, scene: Pick<TableScene<G>, 'table' | 'seats'>): boolean;
  readonly styles?: Readonly<Record<string, Style<G>>>;
  readonly measures?: Readonly<Record<string, Measure<G>>>;
}
