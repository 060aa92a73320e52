import type { MoveEvent } from '../model/playhouse.ts';
import { expectDealable, resolveDials, resolveRulings, type Settings } from '../model/settings.ts';
import type { Game } from '../spec/game.ts';

export const TRACE_FORMAT = 1;

/** A whole saved game. It spells out every dial and reading, so a change of default does not alter it. */
export interface Trace extends Settings {
  readonly format: typeof TRACE_FORMAT;
  readonly game: string;
  /** The claim that it violates or witnesses. */
  readonly claim?: string;
  /** The moves from this index on bring back the position before them. */
  readonly loopFrom?: number;
  readonly moves: readonly MoveEvent[];
  /** For `secrets-kept`, the moves of a second game that looks the same to some seat. */
  readonly lookalike?: readonly MoveEvent[];
}

export function traceOf(
  game: Game,
  settings: Settings,
  moves: readonly MoveEvent[],
  about: Pick<Trace, 'claim' | 'loopFrom' | 'lookalike'> = {},
): Trace {
  return { format: TRACE_FORMAT, game: game.id, ...about, ...settings, moves };
}

/** The settings of a trace, checked against the game as it is now. */
export function settingsOf(game: Game, { scope, dials, rulings, cards, from }: Trace): Settings {
  return expectDealable(game, {
    scope,
    dials: resolveDials(game, dials),
    rulings: resolveRulings(game, rulings),
    cards: cards ?? game.machine.table.sheet?.rows,
    from,
  });
}
