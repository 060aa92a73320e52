import type { CardKind, SheetRow } from './cards.ts';
import type { Invariants } from './claims.ts';
import type { TableLayout } from './layout.ts';
import type { Positions } from './positions.ts';
import type { Clause, House, Ruling, Rulings } from './rulings.ts';
import type { GameTypes } from './scene.ts';
import type { MachineSpec } from './statechart.ts';
import type { Study } from './study.ts';
import type { TableSpec } from './table.ts';

export interface GameSpec<G extends GameTypes, GameRulings> {
  readonly id: string;
  readonly title: string;
  /** Who designed the game. */
  readonly credit: string;
  readonly machine: MachineSpec<G>;
  readonly clauses?: Readonly<Record<string, Clause>>;
  readonly rulings: GameRulings;
  readonly houses?: Readonly<Record<string, House<G, NoInfer<GameRulings>>>>;
  readonly invariants: Invariants<G>;
  readonly study?: Study<G>;
  readonly positions?: Positions<G>;
  readonly layout?: TableLayout<G>;
}

/** The types of a game as the verifier sees it, knowing nothing of its zones. */
export interface AnyTypes extends GameTypes {
  table: TableSpec<Record<string, string | number>, SheetRow, CardKind, object, object>;
  moves: Record<string, { choice: unknown; outcome: unknown }>;
  asks: Record<string, (...args: unknown[]) => unknown>;
}

/** A whole game, as a config lists it and the verifier takes it. */
export type Game = GameSpec<AnyTypes, Readonly<Record<string, Ruling<(...args: unknown[]) => unknown>>>>;

/** Joins a statechart to its rulings and claims. */
export function defineGame<G extends GameTypes, GameRulings extends Rulings<G> = Rulings<G>>(
  game: GameSpec<G, GameRulings> | (keyof G['asks'] extends never ? Omit<GameSpec<G, GameRulings>, 'rulings'> : never),
): Game {
  return { rulings: {}, ...game } as unknown as Game;
}

export interface Config {
  readonly games: readonly Game[];
}

/** The default export of `rules-lawyer.config.ts`. */
export function defineConfig(config: Config): Config {
  return config;
}
