import { planCheck, type Skipped } from '../check/plan.ts';
import { byId, lookUp, resolveRulings, type Settings, type SettingsRequest } from '../model/settings.ts';
import { InputError } from '../spec/errors.ts';
import type { Game } from '../spec/game.ts';
import { type CompareOptions, type Comparison, compareScopes, compareWinners } from './compare.ts';
import { isSampled, scopesToCompare } from './scopes.ts';
import { type Both, mapBoth, type Side } from './sides.ts';
import type { WinnerAnswer } from './winners.ts';

/** Two ways to play one game, each with a name for its column. */
export interface Dispute {
  readonly names: Both<string>;
  readonly requests: Both<SettingsRequest>;
}

/** What came of a dispute. Its own fields are those of the scope that decides it. */
export interface Judgement extends Comparison {
  readonly names: Both<string>;
  /** Every scope that was compared, in order. */
  readonly runs: readonly Omit<Comparison, 'trace' | 'traces' | 'differences'>[];
  readonly skipped: readonly Skipped[];
  /** If the sides differ, whether that can change who wins, scope by scope up to the first `yes`. */
  readonly winner: readonly WinnerAnswer[];
}

/** With two readings named, those. With one, the reading in force against it. With none, against each other one. */
export function disputesOver(
  game: Game,
  request: SettingsRequest,
  ruling: string,
  named: readonly string[],
): Dispute[] {
  const [id, { readings, notModelled = {} }] = lookUp(`ruling of ${game.id}`, byId(game.rulings), ruling);
  const house =
    request.house === undefined ? {} : lookUp(`house of ${game.id}`, game.houses ?? {}, request.house)[1].rulings;
  const inForce = resolveRulings(game, { ...byId(house), ...request.rulings } as Settings['rulings']);
  const asked = named.map((reading) => resolveRulings(game, { [id]: reading })[id]);
  const [first, second] = asked.length === 2 || asked[0] === inForce[id] ? asked : [inForce[id], ...asked];
  if (first === second) throw new InputError(`Name two different readings of ${id}, not ${first} twice.`);
  const others = second === undefined ? Object.keys(readings).filter((reading) => reading !== first) : [second];
  if (others.length === 0) {
    const reasons = Object.entries(notModelled).map(([reading, why]) => ` ${reading} is not modelled. ${why}`);
    throw new InputError(`${id} has only the reading ${first}, so there is nothing to compare.${reasons.join('')}`);
  }
  return others.map((other) => {
    const names = [first, other] as const;
    return { names, requests: mapBoth(names, (reading) => ({ ...request, rulings: { ...inForce, [id]: reading } })) };
  });
}

/** The scope that is named, or else all of `scopesToCompare`, less those that a card sheet does not suit. */
export function planDispute(game: Game, { requests }: Dispute): { scopes: Both<Side>[]; skipped: Skipped[] } {
  const [{ scope: named }] = requests;
  const scopes: Both<Side>[] = [];
  const skipped: Skipped[] = [];
  for (const scope of named === undefined ? scopesToCompare(game) : [named]) {
    try {
      scopes.push(
        mapBoth(requests, (request) => ({ game, settings: planCheck(game, { ...request, scope }).scopes[0] })),
      );
    } catch (error) {
      const isOptional = named === undefined && !isSampled(game, scope) && requests.some(({ sheet }) => sheet);
      if (!isOptional || !(error instanceof InputError)) throw error;
      skipped.push({ game: game.id, scope, reason: error.message });
    }
  }
  if (scopes.length === 0) throw new InputError(skipped[0].reason);
  return { scopes, skipped };
}

/** Finds where two ways to play part, and whether that can change who wins. */
export async function judgeDispute(game: Game, dispute: Dispute, options: CompareOptions = {}): Promise<Judgement> {
  const { scopes, skipped } = planDispute(game, dispute);
  const runs = await compareScopes(scopes, options);
  const last = runs[runs.length - 1];
  const searches = runs.filter(({ method }) => method === 'search');
  const largest = searches.toSorted((left, right) => (right.states ?? 0) - (left.states ?? 0))[0];
  const deciding = last.differs ? last : (runs.find(({ complete }) => !complete) ?? largest ?? last);
  const sampled = scopes.slice(runs.length).filter(([{ settings }]) => isSampled(game, settings.scope));
  const winner: WinnerAnswer[] = [];
  for (const sides of last.differs ? [scopes[runs.length - 1], ...sampled] : []) {
    if (winner.every(({ answer }) => answer !== 'yes')) winner.push(await compareWinners(sides, options));
  }
  return {
    names: dispute.names,
    ...deciding,
    runs: runs.map(({ trace, traces, differences, ...run }) => run),
    skipped,
    winner,
  };
}
