import type { ClaimResult, Run, Verdict } from './check.ts';
import type { Coverage } from './coverage.ts';
import { cardOnTrial, type Skipped } from './plan.ts';

/** What a set of runs comes to. */
export interface Outcome {
  /** 0 all is well, 1 a violation, 3 unfinished or unproved. */
  readonly status: 0 | 1 | 3;
  /** The *sometimes* claims that no scope of a full check reached, as `game claim`. */
  readonly neverReached: readonly string[];
}

/**
 * `isFull` says that each game's default scopes were asked for. Only then, and with none skipped, is an unreached
 * claim a failure. A card whose trial was skipped leaves the check unfinished.
 */
export function outcomeOf(runs: readonly Run[], isFull: boolean, skipped: readonly Skipped[] = []): Outcome {
  const results = runs.flatMap(({ game, claims }) =>
    claims.map((claim) => ({ ...claim, name: `${game} ${claim.id}` })),
  );
  const wanted = new Set(
    results.filter(({ kind }) => isFull && skipped.length === 0 && kind === 'sometimes').map(({ name }) => name),
  );
  const neverReached = [...wanted].filter((name) =>
    results.every((result) => result.name !== name || result.verdict === 'unreached'),
  );
  if (neverReached.length > 0 || results.some(({ verdict }) => verdict === 'violated'))
    return { status: 1, neverReached };
  const isOpen =
    skipped.some(({ scope }) => cardOnTrial(scope) !== undefined) ||
    runs.some(({ stopped }) => stopped) ||
    results.some(({ verdict }) => verdict === 'unfinished' || verdict === 'unproved');
  return { status: isOpen ? 3 : 0, neverReached };
}

/** A game found in one scope settles a claim. Short of that, one open scope leaves it open. */
const PRECEDENCE: readonly Verdict[] = [
  'violated',
  'witnessed',
  'unfinished',
  'unproved',
  'proved',
  'holds',
  'sampled',
  'unreached',
];

/** Each claim once, with the verdict that several runs of one game give it. */
export function overallClaims(runs: readonly Run[]): ClaimResult[] {
  const overall = new Map<string, ClaimResult>();
  for (const claim of runs.flatMap(({ claims }) => claims)) {
    const known = overall.get(claim.id);
    if (!known || PRECEDENCE.indexOf(claim.verdict) < PRECEDENCE.indexOf(known.verdict)) overall.set(claim.id, claim);
  }
  return [...overall.values()];
}

/** What none of several runs of one game touched. */
export function overallCoverage(runs: readonly Run[]): Coverage {
  const inAll = (list: keyof Coverage): string[] =>
    runs[0].coverage[list].filter((item) => runs.every(({ coverage }) => coverage[list].includes(item)));
  return {
    transitionsNeverTaken: inAll('transitionsNeverTaken'),
    rulingsNeverConsulted: inAll('rulingsNeverConsulted'),
  };
}
