import type { Model } from '../model/model.ts';
import type { MoveEvent } from '../model/playhouse.ts';
import type { Control } from '../search/control.ts';
import { type Observer, Search } from '../search/search.ts';
import { analyseFinishing, StateGraph } from '../search/state-graph.ts';
import type { PlayFault } from '../table/faults.ts';
import { CAN_ALWAYS_FINISH, type ClaimInfo, NO_STUCK_STATE, SECRETS_KEPT } from './claims.ts';
import { type Evidence, type Finding, finishingFindings, STUCK } from './evidence.ts';
import { Judge } from './judge.ts';
import { SecretsObserver } from './secrets/observer.ts';

interface Sighting {
  readonly state: number;
  readonly lastMove?: MoveEvent;
  readonly detail: string;
}

/** Notes where a search first triggers each claim, which is at the least depth. */
export class ClaimObserver implements Observer {
  isSatisfied = false;
  readonly sightings = new Map<string, Sighting>();
  private readonly judge: Judge;
  private readonly decided = new Set<string>();
  private at = 0;

  constructor(
    private readonly model: Model,
    private readonly claims: readonly ClaimInfo[],
  ) {
    this.judge = new Judge(model, claims);
  }

  state(id: number): void {
    this.at = id;
    this.judge.state(this.sightState);
  }

  step(): void {
    this.judge.step(this.sightStep);
  }

  stuck(): void {
    this.sightState(NO_STUCK_STATE, STUCK);
  }

  fault(_from: number, fault: PlayFault): void {
    this.sightStep(fault.claim, fault.message);
  }

  /** Stops looking for a claim, and ends the search if it was the last. */
  decide(claim: string): void {
    this.decided.add(claim);
    this.judge.close(claim);
    this.isSatisfied = this.claims.every(({ id }) => this.decided.has(id));
  }

  private readonly sightState = (claim: string, detail: string): void => this.sight(claim, { state: this.at, detail });

  private readonly sightStep = (claim: string, detail: string): void =>
    this.sight(claim, { state: this.at, lastMove: this.model.event, detail });

  private sight(claim: string, sighting: Sighting): void {
    if (this.sightings.has(claim)) return;
    this.sightings.set(claim, sighting);
    this.decide(claim);
  }
}

/** Checks claims in every state that a started model can reach. */
export async function checkBySearch(model: Model, claims: readonly ClaimInfo[], control: Control): Promise<Evidence> {
  const observer = new ClaimObserver(model, claims);
  const graph = claims.some(({ kind }) => kind === 'finish' || kind === 'remark') ? new StateGraph() : undefined;
  const secrets = claims.some(({ id }) => id === SECRETS_KEPT)
    ? new SecretsObserver(model, observer, control, () => observer.decide(SECRETS_KEPT))
    : undefined;
  const search = new Search(model, secrets ?? observer, control, graph);
  const end = await search.run();
  const findings = new Map<string, Finding>();
  for (const [claim, { state, lastMove, detail }] of observer.sightings) {
    findings.set(claim, { moves: [...search.movesTo(state), ...(lastMove ? [lastMove] : [])], detail });
  }
  const leak = secrets?.finish(search);
  if (leak) findings.set(SECRETS_KEPT, leak);
  const stuck = findings.get(NO_STUCK_STATE);
  if (stuck) findings.set(CAN_ALWAYS_FINISH, stuck);
  if (graph && end === 'complete') {
    const finishing = analyseFinishing(graph, search.states.size);
    const loopAt = (state: number): MoveEvent[] => search.movesAlong(graph.shortestLoop(state));
    for (const [claim, finding] of finishingFindings(finishing, (state) => search.movesTo(state), loopAt))
      findings.set(claim, finding);
  }
  return {
    findings,
    complete: end === 'complete',
    stopped: end === 'complete' || end === 'satisfied' ? undefined : end,
    comparedViews: secrets?.isClear,
    states: search.states.size,
    transitions: search.transitions,
    statesByDepth: search.statesByDepth,
    taken: model.taken,
    consulted: model.readings.consulted,
  };
}
