import { listClaims } from '../check/claims.ts';
import { Judge } from '../check/judge.ts';
import { Model } from '../model/model.ts';
import type { Settings } from '../model/settings.ts';
import type { Control } from '../search/control.ts';
import { withoutRandomness } from '../search/repeatable.ts';
import type { Game } from '../spec/game.ts';
import { faultOf } from '../table/faults.ts';
import { type Gap, gapOf } from './gap.ts';
import { Induction } from './induction.ts';

/** The proof of one claim gives up after so many cases, which take about a minute. */
const DEFAULT_MAX_CASES = 10_000_000;

export interface ProofOptions extends Control {
  /** How many cases the proof of each claim may take. */
  readonly maxCases?: number;
}

export interface Proof {
  readonly verdict: 'proved' | 'unproved' | 'unfinished';
  /** The other claims that it assumes, each of which is proved too. */
  readonly restsOn?: readonly string[];
  readonly cases: number;
  /** Why it is unproved. */
  readonly gap?: Gap;
}

/** Proves claims by induction, with any others that they turn out to rest on. It plays no game. */
export async function proveClaims(
  game: Game,
  settings: Settings,
  ids: readonly string[],
  options: ProofOptions = {},
): Promise<Map<string, Proof>> {
  const { claims } = game.invariants;
  const model = new Model(game, settings);
  const proofs = new Map<string, Proof>();
  const giveUp = (id: string, reason: string): unknown =>
    proofs.set(id, { verdict: 'unproved', cases: 0, gap: { reason } });
  if (ids.length === 0) return proofs;
  const fault = faultOf(() => withoutRandomness(() => model.start()));
  if (fault) {
    for (const id of ids) giveUp(id, 'the game cannot be set up');
    return proofs;
  }
  const stateClaims = listClaims(game).filter(({ id, kind }) => kind === 'state' && Object.hasOwn(claims, id));
  const falseAtStart = new Set<string>();
  new Judge(model, stateClaims).state((id) => falseAtStart.add(id));
  const assumable = new Set(stateClaims.map(({ id }) => id).filter((id) => !falseAtStart.has(id)));
  const induction = withoutRandomness(() => new Induction(model));
  const wouldRestOn = new Map<string, string[]>();

  const queue = [...ids];
  for (const id of queue) {
    if (proofs.has(id)) continue;
    if (!isProvable(game, id) || falseAtStart.has(id)) {
      giveUp(id, falseAtStart.has(id) ? 'it is false at the start' : 'no induction over moves can show it');
      continue;
    }
    const before = induction.casesRun;
    const attempt = await induction.attempt(id, assumable, options.maxCases ?? DEFAULT_MAX_CASES, options);
    const cases = induction.casesRun - before;
    if (attempt.kind === 'kept') {
      proofs.set(id, { verdict: 'proved', restsOn: attempt.restsOn, cases });
      queue.push(...attempt.restsOn);
      continue;
    }
    if (attempt.kind === 'interrupted') proofs.set(id, { verdict: 'unfinished', cases });
    else proofs.set(id, { verdict: 'unproved', cases, gap: { ...gapOf(model, attempt), needs: wouldRestOn.get(id) } });
    // Whatever assumed this claim must be proved again without it.
    assumable.delete(id);
    for (const [other, { restsOn }] of proofs) {
      if (!restsOn?.includes(id)) continue;
      proofs.delete(other);
      wouldRestOn.set(other, [...(wouldRestOn.get(other) ?? []), id]);
      queue.push(other);
    }
  }
  return onlyNeeded(proofs, ids);
}

/** Whether it is one of the game's own claims of every state or every move. */
export function isProvable({ invariants: { claims } }: Game, id: string): boolean {
  return Object.hasOwn(claims, id) && claims[id].kind !== 'sometimes' && claims[id].kind !== 'some-step';
}

/** Leaves out the claims that were tried as helpers, and that nothing rests on in the end. */
function onlyNeeded(proofs: ReadonlyMap<string, Proof>, ids: readonly string[]): Map<string, Proof> {
  const needed = new Set(ids);
  for (const id of needed) for (const other of proofs.get(id)?.restsOn ?? []) needed.add(other);
  return new Map([...proofs].filter(([id]) => needed.has(id)));
}
