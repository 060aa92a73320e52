import { isSampled, scopesToCompare } from '../../compare/scopes.ts';
import { resolveSettings, type Settings, type SettingsRequest } from '../../model/settings.ts';
import { InputError } from '../../spec/errors.ts';
import type { Game } from '../../spec/game.ts';

/** The rules that one rulebook describes. */
export interface Edition {
  readonly game: Game;
  /** The game at its real size. */
  readonly printed: Settings;
  /** The searched scopes that can be dealt under these rules, `tiny` first. */
  readonly searched: readonly Settings[];
  /** Those, and then `printed`. */
  readonly scopes: readonly Settings[];
}

export function editionOf(game: Game, request: SettingsRequest): Edition {
  const names = scopesToCompare(game);
  const real = Object.hasOwn(game.machine.table.scopes, 'printed') ? 'printed' : names[names.length - 1];
  const printed = resolveSettings(game, { ...request, scope: real });
  const searched = names
    .filter((scope) => !isSampled(game, scope))
    .flatMap((scope) => {
      try {
        return [resolveSettings(game, { ...request, scope })];
      } catch (error) {
        // A house's dials or cards may not fit a cut-down game.
        if (error instanceof InputError && Object.values(request).some(Boolean)) return [];
        throw error;
      }
    });
  return { game, printed, searched, scopes: isSampled(game, real) ? [...searched, printed] : searched };
}
