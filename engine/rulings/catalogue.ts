import { byId, type Settings } from '../model/settings.ts';
import type { Game } from '../spec/game.ts';

/** Where a reading is written, and its code as it stands there. */
export interface Source {
  readonly file: string;
  /** Counted from 1. */
  readonly line: number;
  readonly code: string;
}

/** Finds a function in the spec's files. Only a caller with a disk can do that. */
export type Locate = (reading: (...args: never[]) => unknown) => Source | undefined;

export interface ReadingEntry extends Partial<Source> {
  readonly id: string;
  readonly meaning: string;
  readonly isDefault: boolean;
  readonly inForce: boolean;
}

/** All that a spec says about one ruling, as plain data. */
export interface RulingEntry {
  readonly id: string;
  readonly question: string;
  readonly core: boolean;
  /** The text itself makes this ruling. Otherwise the spec chose its default. */
  readonly stated: boolean;
  readonly default: string;
  readonly why: string;
  readonly clauses: readonly { readonly id: string; readonly text: string }[];
  readonly readings: readonly ReadingEntry[];
  readonly notModelled: readonly { readonly id: string; readonly reason: string }[];
}

export function listRulings(game: Game, inForce: Settings['rulings'], locate?: Locate): RulingEntry[] {
  const textOf = (id: string): string => {
    const clause = game.clauses?.[id] ?? '';
    return typeof clause === 'string' ? clause : clause.text;
  };
  return Object.entries(byId(game.rulings)).map(([id, ruling]) => ({
    id,
    question: ruling.question,
    core: ruling.core ?? false,
    stated: ruling.stated ?? false,
    default: ruling.default,
    why: ruling.why,
    clauses: ruling.clauses.map((clause) => ({ id: clause, text: textOf(clause) })),
    readings: Object.entries(ruling.readings).map(([name, read]) => ({
      id: name,
      meaning: ruling.meanings[name],
      isDefault: name === ruling.default,
      inForce: name === inForce[id],
      ...locate?.(read),
    })),
    notModelled: Object.entries(ruling.notModelled ?? {}).map(([name, reason]) => ({ id: name, reason })),
  }));
}
