import { type CheckOptions, checkSettings, type Run } from '../check/check.ts';
import { Referee } from '../model/referee.ts';
import type { Settings } from '../model/settings.ts';
import { replay } from '../replay/replay.ts';
import type { Trace } from '../replay/trace.ts';
import type { Game } from '../spec/game.ts';
import { BoundCondition } from './bind.ts';
import type { Situation } from './situation.ts';

const SOUGHT = 'sought-situation';
/** How far a scope that is too large to search whole is searched before it is sampled. */
const STATES_BEFORE_SAMPLING = 500_000;

export type FindOptions = Omit<CheckOptions, 'claims' | 'engine'>;

/** One search or one sampling of one scope. */
export interface Attempt
  extends Pick<
    Run,
    'scope' | 'method' | 'complete' | 'stopped' | 'states' | 'transitions' | 'depth' | 'games' | 'seed' | 'seconds'
  > {
  readonly verdict: 'witnessed' | 'unreached' | 'unfinished';
  /** A shortest game if the method is a search, and a shrunk one if it is sampling. */
  readonly trace?: Trace;
  /** The seats that the expression is true of as `me`, unless it is true of all. */
  readonly seats?: readonly string[];
  /** The expression is true there only if cards that nobody has seen lie a certain way. */
  readonly needsUnseen?: boolean;
}

/** Looks for a situation in one scope. The last attempt is the answer. */
export async function findSituation(
  game: Game,
  settings: Settings,
  situation: Situation,
  options: FindOptions = {},
): Promise<Attempt[]> {
  const seeking: Game = { ...game, invariants: { finishing: 'unchecked', claims: { [SOUGHT]: situation.never } } };
  const attempt = async (limits: FindOptions): Promise<Attempt> =>
    attemptOf(game, situation, await checkSettings(seeking, settings, { ...options, ...limits, claims: [SOUGHT] }));
  if (game.machine.table.scopes[settings.scope].method === 'search' || options.depth !== undefined)
    return [await attempt({})];
  const search = await attempt({
    depth: Number.POSITIVE_INFINITY,
    maxStates: options.maxStates ?? STATES_BEFORE_SAMPLING,
  });
  const isTooLarge = search.stopped === 'state-limit' || search.stopped === 'low-memory';
  return isTooLarge && !search.trace ? [search, await attempt({})] : [search];
}

function attemptOf(game: Game, { id, expression }: Situation, run: Run): Attempt {
  const { scope, method, complete, stopped, states, transitions, depth, games, seed, seconds } = run;
  const extent = { scope, method, complete, stopped, states, transitions, depth, games, seed, seconds };
  const found = run.claims.find((claim) => claim.id === SOUGHT)?.trace;
  if (!found) return { ...extent, verdict: complete ? 'unreached' : 'unfinished' };
  const trace = { ...found, claim: id };
  const witnessed = { ...extent, stopped: undefined, verdict: 'witnessed', trace } as const;
  if (!expression) return witnessed;
  const referee = new Referee(game, { ...run.settings, from: replay(game, trace).position });
  referee.start();
  const fitting = referee.onlookers
    .map((scene) => ({ seat: scene.me.name, bound: new BoundCondition(scene, expression) }))
    .filter(({ bound }) => bound.passes());
  return {
    ...witnessed,
    ...(fitting.length < referee.onlookers.length && { seats: fitting.map(({ seat }) => seat) }),
    needsUnseen: !fitting.some(({ bound }) => bound.isCertain()),
  };
}
