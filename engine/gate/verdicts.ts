import { type ClaimResult, checkScope, type Run } from '../check/check.ts';
import { listClaims } from '../check/claims.ts';
import { overallClaims } from '../check/outcome.ts';
import { quickScopes, scopesToCompare } from '../compare/scopes.ts';
import { withProofs } from '../prove/raise.ts';
import type { Control } from '../search/control.ts';
import type { Game } from '../spec/game.ts';

const SAMPLED_GAMES = 10;

/**
 * Each claim's strongest verdict under the defaults, from the quick scopes and from proofs. A *sometimes* claim that
 * these do not reach is looked for in the other scopes.
 */
export async function strongestVerdicts(game: Game, control: Control = {}): Promise<ClaimResult[]> {
  const { searched, sampled } = quickScopes(game);
  const runs: Run[] = [];
  if (searched !== undefined) runs.push(await checkScope(game, { scope: searched }, control));
  if (sampled !== undefined) {
    const claims = listClaims(game).flatMap(({ id, kind }) => (kind === 'remark' && searched ? [] : [id]));
    const run = await checkScope(game, { scope: sampled }, { ...control, claims, games: SAMPLED_GAMES });
    runs.push(await withProofs(game, run, control));
  }
  for (const scope of scopesToCompare(game).filter((name) => name !== searched)) {
    const claims = overallClaims(runs).flatMap(({ id, kind, verdict }) =>
      kind === 'sometimes' && verdict === 'unreached' ? [id] : [],
    );
    if (claims.length > 0) runs.push(await checkScope(game, { scope }, { ...control, claims }));
  }
  return overallClaims(runs).filter(({ kind, verdict }) => kind !== 'fault' || verdict === 'violated');
}
