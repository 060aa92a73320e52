import { Model } from '../model/model.ts';
import type { Settings } from '../model/settings.ts';
import type { Checkpoints } from '../search/checkpoints.ts';
import type { Control } from '../search/control.ts';
import { type Crew, sharedWords } from '../search/dispatcher.ts';
import { Expander } from '../search/expander.ts';
import { lasso } from '../search/paths.ts';
import { Search } from '../search/search.ts';
import { analyseFinishing, StateGraph } from '../search/state-graph.ts';
import type { Game } from '../spec/game.ts';
import { Reduction, symmetriesOf } from '../symmetry/reduction.ts';
import { ClaimObserver } from './claim-observer.ts';
import { CAN_ALWAYS_FINISH, type ClaimInfo, listClaims, NO_STUCK_STATE, SECRETS_KEPT } from './claims.ts';
import { type Evidence, type Finding, finishingFindings } from './evidence.ts';
import { SecretsObserver } from './secrets/observer.ts';

/** All that decides a search, as plain data. */
export interface SearchTask {
  readonly game: string;
  readonly settings: Settings;
  readonly claims: readonly ClaimInfo[];
  readonly depth: number | undefined;
  readonly isReduced: boolean;
}

export interface SearchOptions extends Control {
  /** False turns off the reduction of a scope that is declared `symmetric`. */
  readonly symmetry?: boolean;
  /** Supplies workers for a search. Each must serve batches with `expanderFor`. */
  crewFor?(task: SearchTask): Crew & { dismiss(): Promise<void> };
  checkpointsFor?(task: SearchTask): Promise<Checkpoints>;
}

/** Readies a model for a task, and gives the observers of its claims. */
function watch(model: Model, task: SearchTask): { observer: ClaimObserver; secrets: SecretsObserver | undefined } {
  const observer = new ClaimObserver(model, task.claims);
  const keepsSecrets = task.claims.some(({ id }) => id === SECRETS_KEPT);
  model.reduction = task.isReduced ? new Reduction(model) : undefined;
  return {
    observer,
    secrets: keepsSecrets ? new SecretsObserver(model, observer, task, () => observer.decide(SECRETS_KEPT)) : undefined,
  };
}

/** What a worker expands its batches with. */
export function expanderFor(game: Game, task: SearchTask): Expander {
  const model = new Model(game, task.settings);
  const { observer, secrets } = watch(model, task);
  return new Expander(model, secrets ?? observer, sharedWords);
}

/** Checks claims in every state that a started model can reach. */
export async function checkBySearch(
  model: Model,
  claims: readonly ClaimInfo[],
  options: SearchOptions,
): Promise<Evidence> {
  const { game, settings } = model;
  const isSymmetric = game.machine.table.scopes[settings.scope]?.symmetric === true && options.symmetry !== false;
  const symmetries = isSymmetric ? symmetriesOf(model).map(({ name }) => name) : [];
  const task = { game: game.id, settings, claims, depth: options.depth, isReduced: symmetries.length > 0 };
  const { observer, secrets } = watch(model, task);
  const graph = claims.some(({ kind }) => kind === 'finish' || kind === 'remark') ? new StateGraph() : undefined;
  const search = new Search(model, secrets ?? observer, options, graph);
  const checkpoints = await options.checkpointsFor?.(task);
  const crew = options.crewFor?.(task);
  const end = await search.run({ crew, checkpoints }).finally(() => crew?.dismiss());

  const sighted = task.isReduced
    ? await sightUnreduced(
        model,
        [...observer.sightings.keys(), ...(secrets?.isClear === false ? [SECRETS_KEPT] : [])],
        options,
      )
    : { findings: sightedIn(search, observer, secrets) };
  const { findings } = sighted;
  const stuck = findings.get(NO_STUCK_STATE);
  if (stuck) findings.set(CAN_ALWAYS_FINISH, stuck);
  if (graph && end === 'complete') {
    const finishing = analyseFinishing(graph, search.states.size);
    const found = finishingFindings(
      finishing,
      (state) => search.movesTo(state),
      (state) => lasso(search, graph.shortestLoop(state)),
    );
    for (const [claim, finding] of found) findings.set(claim, finding);
  }
  return {
    ...sighted,
    complete: end === 'complete',
    stopped: end === 'complete' || end === 'satisfied' ? undefined : end,
    comparedViews: secrets?.isClear,
    states: search.states.size,
    transitions: search.transitions,
    statesByDepth: search.statesByDepth,
    symmetries: task.isReduced ? symmetries : undefined,
    taken: model.taken,
    consulted: model.readings.consulted,
  };
}

function sightedIn(
  search: Search,
  observer: ClaimObserver,
  secrets: SecretsObserver | undefined,
): Map<string, Finding> {
  const findings = new Map<string, Finding>();
  for (const [claim, { state, lastMove, detail }] of observer.sightings) {
    findings.set(claim, { moves: [...search.movesTo(state), ...(lastMove ? [lastMove] : [])], detail });
  }
  const leak = secrets?.finish(search);
  return leak ? findings.set(SECRETS_KEPT, leak) : findings;
}

/** A reduced search may sight a claim in a mirror image, so an unreduced one goes as far as the real games. */
async function sightUnreduced(
  { game, settings }: Model,
  ids: readonly string[],
  options: SearchOptions,
): Promise<{ findings: Map<string, Finding>; undecided?: Set<string> }> {
  if (ids.length === 0) return { findings: new Map() };
  const model = new Model(game, settings);
  model.start();
  const claims = listClaims(game).filter(({ id }) => ids.includes(id));
  const { findings, complete } = await checkBySearch(model, claims, {
    ...options,
    symmetry: false,
    checkpointsFor: undefined,
  });
  return { findings: new Map(findings), undecided: new Set(complete ? [] : ids) };
}
