import type { DialsOf, GameTypes, Scene } from './scene.ts';

/** One rule that the text states, in our words. `notPlay` says why no statechart carries it. */
export type Clause = string | { readonly text: string; readonly notPlay: string };

/** A question that the text leaves open. */
export interface Ruling<Reading = (...args: never[]) => unknown, Name extends string = string> {
  readonly question: string;
  readonly clauses: readonly string[];
  /** A core ruling comes up in ordinary play. */
  readonly core?: boolean;
  /** The text itself makes this ruling; otherwise we chose the default. */
  readonly stated?: boolean;
  readonly default: NoInfer<Name>;
  readonly why: string;
  /** One line each. */
  readonly readings: Readonly<Record<Name, Reading>>;
  /** One plain sentence each. */
  readonly meanings: Readonly<Record<NoInfer<Name>, string>>;
  /** Readings that no model can express, each with the reason. */
  readonly notModelled?: Readonly<Record<string, string>>;
}

/** A reading is given the scene, then whatever the statechart passes when it asks. */
export type ReadingOf<G extends GameTypes, Ask extends keyof G['asks']> = G['asks'][Ask] extends (
  ...args: infer Args
) => infer Answer
  ? (scene: Scene<G>, ...args: Args) => Answer
  : never;

/** A game's rulings, one for each thing that its statechart asks. */
export type Rulings<G extends GameTypes> = { readonly [Ask in keyof G['asks']]: Ruling<ReadingOf<G, Ask>> } & Readonly<
  Record<string, Ruling>
>;

/** Declares a ruling. Within `satisfies Rulings<Game>`, its readings are typed by what the statechart asks. */
export function ruling<Reading, Name extends string>(
  declared: Omit<Ruling<NoInfer<Reading>, Name>, 'clauses'> & Partial<Pick<Ruling, 'clauses'>>,
): Ruling<Reading, Name> {
  return { clauses: [], ...declared };
}

/** A saved choice of readings and dials. */
export interface House<G extends GameTypes, GameRulings> {
  readonly about: string;
  readonly rulings: {
    readonly [Key in keyof GameRulings]?: GameRulings[Key] extends { readings: infer Readings }
      ? keyof Readings
      : never;
  };
  readonly dials?: Partial<DialsOf<G>>;
}
