import { byId, lookUp, resolveRulings, resolveSettings, type SettingsRequest } from '../model/settings.ts';
import { InputError } from '../spec/errors.ts';
import type { Game } from '../spec/game.ts';
import { type CompareOptions, type Comparison, compareScopes, compareWinners } from './compare.ts';
import { scopesToCompare } from './scopes.ts';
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
  const inForce = resolveSettings(game, { ...request, scope: request.scope ?? scopesToCompare(game)[0] }).rulings;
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

/** The sides in each scope to compare: the one that is named, or else all of `scopesToCompare`. */
export function sidesByScope(game: Game, { requests }: Dispute): Both<Side>[] {
  const [{ scope: named }] = requests;
  return (named === undefined ? scopesToCompare(game) : [named]).map((scope) =>
    mapBoth(requests, (request) => ({ game, settings: resolveSettings(game, { ...request, scope }) })),
  );
}

/** Finds where two ways to play part, and whether that can change who wins. */
export async function judgeDispute(game: Game, dispute: Dispute, options: CompareOptions = {}): Promise<Judgement> {
  const scopes = sidesByScope(game, dispute);
  const runs = await compareScopes(scopes, options);
  const last = runs[runs.length - 1];
  const searches = runs.filter(({ method }) => method === 'search');
  const largest = searches.toSorted((left, right) => (right.states ?? 0) - (left.states ?? 0))[0];
  const deciding = last.differs ? last : (runs.find(({ complete }) => !complete) ?? largest ?? last);
  const isSampled = ([{ settings }]: Both<Side>): boolean =>
    game.machine.table.scopes[settings.scope].method === 'sample';
  const winner: WinnerAnswer[] = [];
  for (const sides of last.differs ? [scopes[runs.length - 1], ...scopes.slice(runs.length).filter(isSampled)] : []) {
    if (winner.every(({ answer }) => answer !== 'yes')) winner.push(await compareWinners(sides, options));
  }
  return { names: dispute.names, ...deciding, runs: runs.map(({ trace, traces, differences, ...run }) => run), winner };
}
