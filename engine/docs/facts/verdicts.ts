import { type ClaimResult, checkSettings, type Run, type Verdict } from '../../check/check.ts';
import { withProofs } from '../../prove/run.ts';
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
];

/** A claim with its strongest verdict. */
export interface JudgedClaim extends ClaimResult {
  /** The scopes that gave it each verdict. */
  scopesWith(verdict: Verdict): string[];
}

export async function checkEdition({ game, scopes }: Edition, claims?: readonly string[]): Promise<Run[]> {
  const runs: Run[] = [];
  for (const settings of scopes)
    runs.push(await checkSettings(game, settings, { maxStates: CLAIM_STATES, games: CLAIM_GAMES, claims }));
  return runs;
}

export async function judgeClaims(edition: Edition): Promise<JudgedClaim[]> {
  const runs: Run[] = [];
  for (const run of await checkEdition(edition)) runs.push(await withProofs(edition.game, run));
  return strongestVerdicts(runs);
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
