import type { Failure, Leg } from './explorer.ts';
import { type Detail, Focus } from './focus.ts';
import type { OpenTable } from './open-table.ts';

/** A last leg with more cases than this counts as failing. */
const CASES_PER_TRIAL = 30_000;

/** Why a failure stands, and what its case knows of the table that the move began on. */
export interface Evidence {
  readonly reason: string;
  readonly table: readonly string[];
  readonly about: readonly string[];
}

/** Goes the way of a failure again under another focus, and gives undefined if it then no longer fails. */
export function retrace(table: OpenTable, failure: Failure, details: readonly Detail[]): Evidence | undefined {
  const { cases } = table;
  const focus = new Focus(table, details);
  const legs: Leg[] = [];
  for (let leg: Leg | undefined = failure.leg; leg; leg = leg.earlier) legs.unshift(leg);
  table.phases.before = failure.phase;
  focus.load(focus.begin());
  for (const leg of legs) {
    table.move = leg.isSettling ? focus.remnantOf(leg.move) : leg.move;
    if (leg === failure.leg) break;
    cases.spend(focus.tracked.length);
    if (leg.answers && cases.follow(leg.answers, leg.rule.run)?.kind !== 'answer') return undefined;
    focus.load(focus.save());
  }
  let evidence: Evidence | undefined;
  const fails = cases.within(CASES_PER_TRIAL, () =>
    cases.some(failure.leg.rule.run, (ending) => {
      if (ending.kind !== 'doubt' || !focus.allowsCase(failure.leg.rule.premise)) return false;
      evidence = { reason: ending.reason, ...table.describe() };
      return true;
    }),
  );
  return fails === undefined ? { reason: 'the claim splits into too many cases', ...table.describe() } : evidence;
}

/** A least set of candidates that suffices beside those kept, favouring the earlier. All of them together must. */
export function fewest<Item>(kept: Item[], candidates: Item[], suffices: (items: Item[]) => boolean): Item[] {
  if (candidates.length === 0 || suffices(kept)) return [];
  if (candidates.length === 1) return candidates;
  const early = candidates.slice(0, candidates.length / 2);
  const fromLate = fewest([...kept, ...early], candidates.slice(early.length), suffices);
  return [...fewest([...kept, ...fromLate], early, suffices), ...fromLate];
}
