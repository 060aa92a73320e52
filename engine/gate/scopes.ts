import { isSampled, scopesToCompare } from '../compare/scopes.ts';
import type { Game } from '../spec/game.ts';

/** The scopes in which every reading is tried: `tiny` and `printed`, or else the first of each kind. */
export function quickScopes(game: Game): { searched?: string; sampled?: string } {
  const scopes = scopesToCompare(game);
  const sampled = scopes.filter((scope) => isSampled(game, scope));
  return {
    searched: scopes.find((scope) => !isSampled(game, scope)),
    sampled: sampled.includes('printed') ? 'printed' : sampled[0],
  };
}
