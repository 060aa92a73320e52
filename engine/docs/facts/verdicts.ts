import { type ClaimResult, checkSettings, type Run, type Verdict } from '../../check/check.ts';
import { type ClaimInfo, listClaims } from '../../check/claims.ts';
import { isSampled } from '../../compare/scopes.ts';
import type { Settings } from '../../model/settings.ts';
import { withProofs } from '../../prove/raise.ts';
import { proveSettings } from '../../prove/run.ts';
import type { Game } from '../../spec/game.ts';
import type { Edition } from './edition.ts';

/** A rulebook gives up on a scope with more states, and leaves it to `check`. */
export const CLAIM_STATES = 50_000;
export const CLAIM_GAMES = 20;

const STRONGEST_FIRST: readonly Verdict[] = [
  'violated',
  'witnessed',
  'proved',
  'holds',
  'sampled',
  'unreached',
  'unfinished',
  'unproved',
];

/** A claim with its strongest verdict. */
export interface JudgedClaim extends ClaimResult {
  /** The scopes that gave it each verdict. */
  scopesWith(verdict: Verdict): string[];
}

/** Checks scope after scope. A claim that a game has settled is not tried again. */
export async function checkScopes(
  game: Game,
  scopes: readonly Settings[],
  wanted: readonly ClaimInfo[],
): Promise<Run[]> {
  const runs: Run[] = [];
  let claims = wanted.filter(({ kind }) => kind !== 'fault').map(({ id }) => id);
  for (const settings of scopes) {
    const run = await checkSettings(game, settings, { maxStates: CLAIM_STATES, games: CLAIM_GAMES, claims });
    runs.push(run);
    claims = claims.filter((id) => !run.claims.some((claim) => claim.id === id && claim.trace));
    if (claims.length === 0) break;
  }
  return runs;
}

/** Checks every claim, and proves those that the game lists for proof. */
export async function checkEdition({ game, scopes, printed }: Edition): Promise<Run[]> {
  const runs: Run[] = [];
  for (const run of await checkScopes(game, scopes, listClaims(game))) runs.push(await withProofs(game, run));
  // Only a sampled run is raised by proofs.
  if (!isSampled(game, printed.scope) && game.invariants.prove?.length)
    runs.push(await proveSettings(game, printed, { maxStates: CLAIM_STATES }));
  return runs;
}

export function strongestVerdicts(runs: readonly Run[]): JudgedClaim[] {
  const results = runs.flatMap(({ scope, claims }) => claims.map((claim) => ({ scope, claim })));
  const rank = ({ verdict }: ClaimResult): number => STRONGEST_FIRST.indexOf(verdict);
  return [...new Set(results.map(({ claim }) => claim.id))].map((id) => {
    const own = results.filter(({ claim }) => claim.id === id);
    return {
      ...own.map(({ claim }) => claim).sort((left, right) => rank(left) - rank(right))[0],
      scopesWith: (verdict) => own.filter(({ claim }) => claim.verdict === verdict).map(({ scope }) => scope),
    };
  });
}
