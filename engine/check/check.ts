import { Model } from '../model/model.ts';
import { Referee } from '../model/referee.ts';
import { resolveSettings, type Settings, type SettingsRequest } from '../model/settings.ts';
import { replay } from '../replay/replay.ts';
import { type Trace, traceOf } from '../replay/trace.ts';
import { notRepeatable, withoutRandomness } from '../search/repeatable.ts';
import type { Game } from '../spec/game.ts';
import { faultOf } from '../table/faults.ts';
import type { SamplingOptions } from './by-sampling.ts';
import { checkBySearch, type SearchOptions } from './by-search.ts';
import { CAN_ALWAYS_FINISH, type ClaimInfo, listClaims, selectClaims, wantsWitness } from './claims.ts';
import { type Coverage, coverageOf } from './coverage.ts';
import type { Evidence } from './evidence.ts';
import type { SamplingJob } from './sampling-job.ts';
import { standInNote } from './stand-ins.ts';

export const DEFAULT_GAMES = 500;
export const DEFAULT_SEED = 1;

export type Verdict =
  'proved' | 'holds' | 'sampled' | 'violated' | 'witnessed' | 'unreached' | 'unproved' | 'unfinished';

export interface ClaimResult extends ClaimInfo {
  readonly verdict: Verdict;
  readonly detail?: string;
  readonly trace?: Trace;
}

/** One game checked in one scope. */
export interface Run
  extends Pick<Evidence, 'complete' | 'stopped' | 'states' | 'transitions' | 'statesByDepth' | 'symmetries' | 'games'> {
  readonly game: string;
  readonly scope: string;
  readonly method: 'search' | 'graph' | 'sample' | 'proof';
  readonly settings: Settings;
  /** Whose cards these are, if any of them are the game's own stand-ins. */
  readonly cardsNote?: string;
  /** Every state within this many moves was checked. */
  readonly depth?: number;
  readonly seed?: number;
  readonly seconds: number;
  readonly claims: readonly ClaimResult[];
  readonly coverage: Coverage;
}

export interface CheckOptions extends SearchOptions, SamplingOptions {
  readonly claims?: readonly string[];
  /** `graph` searches with `@xstate/graph` in place of the fast search. */
  readonly engine?: 'fast' | 'graph';
  readonly games?: number;
  readonly seed?: number;
}

/** The scopes of a check that names none. `@xstate/graph` can manage only `tiny`. */
export function defaultScopes(game: Game, engine?: CheckOptions['engine']): string[] {
  const { scopes } = game.machine.table;
  const names = Object.keys(scopes);
  const chosen = names.filter((name) =>
    engine === 'graph' ? name === 'tiny' : name !== 'tiny' && !scopes[name].onRequest,
  );
  return chosen.length > 0 ? chosen : names;
}

/** Checks a game's claims in one scope, by the method that the scope declares. */
export async function checkScope(game: Game, request: SettingsRequest, options: CheckOptions = {}): Promise<Run> {
  return checkSettings(game, resolveSettings(game, request), options);
}

/** The games that a check samples, or undefined if it searches. */
export function samplingOf(game: Game, settings: Settings, options: CheckOptions): SamplingJob | undefined {
  const scope = game.machine.table.scopes[settings.scope];
  if (scope?.method !== 'sample' || options.depth !== undefined || options.engine === 'graph') return undefined;
  const { games = scope.games ?? DEFAULT_GAMES, seed = DEFAULT_SEED } = options;
  const claims = selectClaims(game, options.claims).map(({ id }) => id);
  return { game: game.id, settings, claims, seed, first: 0, games };
}

export async function checkSettings(game: Game, settings: Settings, options: CheckOptions = {}): Promise<Run> {
  const started = performance.now();
  const claims = selectClaims(game, options.claims);
  const method = options.engine === 'graph' ? 'graph' : samplingOf(game, settings, options) ? 'sample' : 'search';
  const model = new Model(game, settings);
  const evidence = await gather(model, method, claims, options);
  const { complete, stopped, states, transitions, statesByDepth, games, findings } = evidence;
  const isNamed = (id: string): boolean => Boolean(options.claims?.length) && claims.some((claim) => claim.id === id);
  const listed = listClaims(game).filter(({ id, kind }) =>
    kind === 'fault' ? findings.has(id) || isNamed(id) : claims.some((claim) => claim.id === id),
  );
  return {
    game: game.id,
    scope: settings.scope,
    method,
    complete,
    stopped,
    states,
    transitions,
    ...(method === 'sample'
      ? { games, seed: options.seed ?? DEFAULT_SEED }
      : { depth: (statesByDepth?.length ?? 0) - 1, statesByDepth, symmetries: evidence.symmetries }),
    claims: listed.map((claim) => judge(game, settings, claim, evidence, method)),
    coverage: coverageOf(model, evidence),
    settings,
    cardsNote: standInNote(game, settings),
    seconds: (performance.now() - started) / 1000,
  };
}

async function gather(
  model: Model,
  method: Run['method'],
  claims: readonly ClaimInfo[],
  options: CheckOptions,
): Promise<Evidence> {
  const fault = faultOf(() => withoutRandomness(() => model.start()));
  if (fault) {
    const findings = new Map([[fault.claim, { moves: [], detail: fault.message }]]);
    return {
      findings,
      complete: false,
      stopped: 'fault',
      states: 0,
      transitions: 0,
      taken: model.taken,
      consulted: model.readings.consulted,
    };
  }
  if (method === 'search') return checkBySearch(model, claims, options);
  // The libraries of the other two engines take a while to load.
  if (method === 'graph')
    return (await import('./by-graph.ts')).checkByGraph(new Referee(model.game, model.settings), claims, options);
  const sampling = samplingOf(model.game, model.settings, options) as SamplingJob;
  return (await import('./by-sampling.ts')).checkBySampling(model, sampling, options);
}

function judge(
  game: Game,
  settings: Settings,
  claim: ClaimInfo,
  evidence: Evidence,
  method: Run['method'],
): ClaimResult {
  const finding = evidence.findings.get(claim.id);
  if (finding) {
    const trace = traceOf(game, settings, finding.moves, {
      claim: claim.id,
      loopFrom: finding.loopFrom,
      lookalike: finding.lookalike,
    });
    // A sampled witness is not shrunk, and may be thousands of moves long.
    if (method !== 'sample' || !wantsWitness(claim)) confirm(game, trace);
    return {
      ...claim,
      verdict: wantsWitness(claim) ? 'witnessed' : 'violated',
      ...(finding.detail && { detail: finding.detail }),
      trace,
    };
  }
  const isUndecided = evidence.undecided?.has(claim.id) || (claim.kind === 'secrecy' && !evidence.comparedViews);
  if (!evidence.complete || isUndecided) return { ...claim, verdict: 'unfinished' };
  if (wantsWitness(claim)) return { ...claim, verdict: 'unreached' };
  return { ...claim, verdict: method === 'sample' ? 'sampled' : 'holds' };
}

/** Replays a finding through XState. That no ending lies ahead is a fact of the whole search, so is not asked again. */
function confirm(game: Game, trace: Trace): void {
  const { triggered, refusal } = replay(game, trace, { asksIfDoomed: false, namesRulings: false });
  if (refusal || (trace.claim !== CAN_ALWAYS_FINISH && !triggered.some(({ id }) => id === trace.claim))) {
    throw notRepeatable(`the game found for ${trace.claim} went differently when XState replayed it`);
  }
}
