import { type AnyStateMachine, type EventObject, type SetupReturn, setup } from 'xstate';
import type { Options } from './options.ts';
import type { Carried, GameTypes, MoveType, Scene, SeatOf } from './scene.ts';

/** How one type of move is offered and told. The statechart says when it is legal and what it does. */
export interface MoveSpec<G extends GameTypes, Type extends MoveType<G>> {
  /**
   * Who makes it: `any` seat, `chance` alone, or the seat that a function names, given the seat in turn.
   * By default it is the seat of the region that handles it, else the seat in turn, else any seat.
   */
  readonly by?: 'any' | 'chance' | ((scene: Scene<G, never>) => SeatOf<G>);
  choose?(scene: Scene<G, never>): Options<Carried<G['moves'][Type], 'choice'>>;
  chance?(scene: Scene<G, Type>): Options<Carried<G['moves'][Type], 'outcome'>>;
  /** The move in the players' words, given the table before it. */
  tell(scene: Scene<G, Type>): string;
  /** Marks its choice and outcome as the mover's secret, and says what the other seats see. */
  tellOthers?(scene: Scene<G, never>): string;
}

export type Moves<G extends GameTypes> = { readonly [Type in MoveType<G>]: MoveSpec<G, Type> };

// A method type, so that a guard or action may narrow its scene to the move that it serves.
type Rule<G extends GameTypes, Result> = { run(scene: Scene<G>): Result }['run'];

export type Guards<G extends GameTypes> = Readonly<Record<string, Rule<G, boolean>>>;
export type Actions<G extends GameTypes> = Readonly<Record<string, Rule<G, void>>>;

/** What a state or transition may say of itself in `meta`. */
export interface ChartMeta {
  readonly clauses?: readonly string[];
  /** Makes a state the region of one seat: only that seat moves in it, and it is `me` there. */
  readonly seat?: number;
  /** The readings, as `ruling=reading`, of which a transition needs one. It is a spec error if untrue. */
  readonly under?: readonly string[];
}

/** The `meta` that ties a state or transition to the clauses that it carries. */
export function cites(...clauses: string[]): ChartMeta {
  return { clauses };
}

/** The rulings that answer yes or no from the scene alone, and so can stand as guards. */
type GuardRulings<G extends GameTypes> = {
  [Key in keyof G['asks'] & string]: G['asks'][Key] extends () => boolean ? Key : never;
}[keyof G['asks'] & string];

type Nothing = Record<never, never>;

export type ChartSetup<G extends GameTypes, GuardName extends string, ActionName extends string> = SetupReturn<
  Nothing,
  { [Type in MoveType<G>]: { type: Type } }[MoveType<G>],
  Nothing,
  Nothing,
  Record<ActionName, undefined>,
  Record<GuardName | GuardRulings<G>, undefined>,
  never,
  string,
  undefined,
  undefined,
  EventObject,
  ChartMeta
>;

/** XState's `setup`, typed with a game's moves, guards, rulings and actions. The verifier provides them all. */
export function statechart<
  G extends GameTypes,
  OwnGuards extends Guards<G>,
  OwnActions extends Actions<G>,
>(): ChartSetup<G, keyof OwnGuards & string, keyof OwnActions & string> {
  return setup({}) as never;
}

/** A game's rules of play, less the readings of its rulings. */
export interface MachineSpec<G extends GameTypes> {
  readonly table: G['table'];
  readonly moves: Moves<G>;
  readonly guards: Guards<G>;
  readonly actions: Actions<G>;
  /** Its top-level final states name the ways in which the game ends. */
  readonly chart: AnyStateMachine;
}
