import { defaultScopes } from '../check/check.ts';
import type { Game } from '../spec/game.ts';

/** The scopes of a comparison that names none, quickest first: `tiny`, the focused ones, `small`, and then the sampled ones. */
export function scopesToCompare(game: Game): string[] {
  const { scopes } = game.machine.table;
  const names = [...new Set([...('tiny' in scopes ? ['tiny'] : []), ...defaultScopes(game)])].sort(
    (left, right) => Number(left === 'small') - Number(right === 'small'),
  );
  return ['search', 'sample'].flatMap((method) => names.filter((name) => scopes[name].method === method));
}

export function isSampled(game: Game, scope: string): boolean {
  return game.machine.table.scopes[scope]?.method === 'sample';
}

/** The scopes in which every reading is tried: `tiny` and `printed`, or else the first of each kind. */
export function quickScopes(game: Game): { searched?: string; sampled?: string } {
  const scopes = scopesToCompare(game);
  const sampled = scopes.filter((scope) => isSampled(game, scope));
  return {
    searched: scopes.find((scope) => !isSampled(game, scope)),
    sampled: sampled.includes('printed') ? 'printed' : sampled[0],
  };
}
