import { getShortestPaths } from '@xstate/graph';
import type { AnyMachineSnapshot } from 'xstate';
import type { MoveEvent } from '../model/playhouse.ts';
import type { Referee } from '../model/referee.ts';
import type { Control, Stop } from '../search/control.ts';
import { withoutRandomness } from '../search/repeatable.ts';
import { analyseFinishing, StateGraph } from '../search/state-graph.ts';
import { faultOf } from '../table/faults.ts';
import { CAN_ALWAYS_FINISH, type ClaimInfo, NO_STUCK_STATE, SECRETS_KEPT } from './claims.ts';
import { type Evidence, type Finding, finishingFindings, STUCK } from './evidence.ts';
import { Judge } from './judge.ts';
import { leakBetween, type Outlook, outlooksOf } from './secrets/outlook.ts';
import { withSpotChecks } from './spot-check.ts';

/** `@xstate/graph` keeps every snapshot and path, so more than this would exhaust Node's heap. */
const GRAPH_STATE_LIMIT = 200_000;

interface Visit {
  readonly snapshot: AnyMachineSnapshot;
  readonly edges: { readonly event: MoveEvent; readonly to: string }[];
  readonly sightings: { readonly claim: string; readonly detail: string; readonly lastMove?: MoveEvent }[];
}

const keys = new WeakMap<AnyMachineSnapshot, string>();

/** The table's JSON lists bags in a fixed order, so equal tables have equal keys. */
function keyOf(snapshot: AnyMachineSnapshot): string {
  const key = keys.get(snapshot) ?? JSON.stringify([snapshot.value, Object.values(snapshot.context)]);
  keys.set(snapshot, key);
  return key;
}

/** Checks claims along the shortest paths that `@xstate/graph` finds through the plain XState machine. */
export function checkByGraph(referee: Referee, claims: readonly ClaimInfo[], control: Control): Promise<Evidence> {
  return withSpotChecks(referee.game, referee.settings, async () => traverse(referee, claims, control));
}

function traverse(referee: Referee, claims: readonly ClaimInfo[], control: Control): Evidence {
  const judge = new Judge(referee, claims);
  const taken = new Uint8Array(referee.chart.wiring.transitions.length);
  const visits = new Map<string, Visit>();
  const noteTaken = (): void => {
    for (const { id } of referee.transitions) taken[id] = 1;
  };
  const fromState = referee.start();
  const depths = new Map([[keyOf(fromState), 0]]);
  let stopped: Stop | 'fault' | undefined;
  let depthCovered = Number.POSITIVE_INFINITY;
  noteTaken();

  const comparedViews = claims.some(({ id }) => id === SECRETS_KEPT);
  const firstWithView = new Map<string, { key: string; outlooks: Outlook[] }>();
  let leak: { keys: string[]; detail: string } | undefined;
  const compareViews = (key: string, outlooks: Outlook[]): void => {
    for (const { view } of outlooks) {
      const first = firstWithView.get(view);
      const detail = first && leakBetween(outlooks, first.outlooks);
      if (!first) firstWithView.set(view, { key, outlooks });
      else if (detail) leak ??= { keys: [key, first.key], detail };
    }
  };

  // The library asks once for the moves of each state, nearest states first.
  const visitState = (snapshot: AnyMachineSnapshot): MoveEvent[] => {
    const visit: Visit = { snapshot, edges: [], sightings: [] };
    const depth = depths.get(keyOf(snapshot)) as number;
    const stop = (reason: Stop | 'fault'): void => {
      stopped ??= reason;
      depthCovered = Math.min(depthCovered, depth);
    };
    visits.set(keyOf(snapshot), visit);
    referee.show(snapshot);
    judge.state((claim, detail) => visit.sightings.push({ claim, detail }));
    const legal = referee.legalEvents(snapshot);
    if (comparedViews && !leak)
      compareViews(
        keyOf(snapshot),
        outlooksOf(
          referee,
          legal.map(({ event }) => event),
        ),
      );
    if (legal.length === 0 && snapshot.status === 'active')
      visit.sightings.push({ claim: NO_STUCK_STATE, detail: STUCK });
    if (legal.length > 0 && depth === control.depth) stop('depth-limit');
    for (const { event } of depth > depthCovered || depth === control.depth ? [] : legal) {
      const fault = faultOf(() => {
        const to = keyOf(referee.play(snapshot, event));
        noteTaken();
        judge.step((claim, detail) => visit.sightings.push({ claim, detail, lastMove: event }));
        if (!depths.has(to) && depths.size >= (control.maxStates ?? GRAPH_STATE_LIMIT)) return stop('state-limit');
        if (!depths.has(to)) depths.set(to, depth + 1);
        visit.edges.push({ event, to });
      });
      if (!fault) continue;
      visit.sightings.push({ claim: fault.claim, detail: fault.message, lastMove: event });
      stop('fault');
    }
    return visit.edges.map(({ event }) => event);
  };
  const paths = getShortestPaths(referee.machine, {
    fromState,
    events: (snapshot) => withoutRandomness(() => visitState(snapshot)),
    serializeState: keyOf,
  });

  const ordered = paths.map(({ state }) => visits.get(keyOf(state)) as Visit);
  const ids = new Map(ordered.map(({ snapshot }, id) => [keyOf(snapshot), id]));
  const movesTo = (id: number): MoveEvent[] => paths[id].steps.slice(1).map(({ event }) => event);
  const findings = new Map<string, Finding>();
  const graph = new StateGraph();
  const statesByDepth: number[] = [];
  for (const [id, { snapshot, edges, sightings }] of ordered.entries()) {
    const { weight } = paths[id];
    if (weight <= depthCovered) statesByDepth[weight] = (statesByDepth[weight] ?? 0) + 1;
    if (snapshot.status === 'done') graph.endings.push(id);
    for (const { to } of edges) graph.addEdge(id, ids.get(to) as number);
    for (const { claim, detail, lastMove } of sightings) {
      if (!findings.has(claim))
        findings.set(claim, { moves: [...movesTo(id), ...(lastMove ? [lastMove] : [])], detail });
    }
  }
  if (leak) {
    const [moves, lookalike] = leak.keys.map((key) => movesTo(ids.get(key) as number));
    findings.set(SECRETS_KEPT, { moves, lookalike, detail: leak.detail });
  }
  const stuck = findings.get(NO_STUCK_STATE);
  if (stuck) findings.set(CAN_ALWAYS_FINISH, stuck);
  if (!stopped) {
    const between = (from: number, to: number): MoveEvent[] =>
      ordered[from].edges
        .filter((edge) => ids.get(edge.to) === to)
        .slice(0, 1)
        .map(({ event }) => event);
    const loopAt = (id: number): MoveEvent[] =>
      graph.shortestLoop(id).flatMap((to, index, loop) => (index > 0 ? between(loop[index - 1], to) : []));
    const lassoAt = (id: number): Pick<Finding, 'moves' | 'loopFrom'> => ({
      moves: [...movesTo(id), ...loopAt(id)],
      loopFrom: paths[id].weight,
    });
    for (const [claim, finding] of finishingFindings(analyseFinishing(graph, ordered.length), movesTo, lassoAt))
      findings.set(claim, finding);
  }
  const { consulted } = referee.readings;
  return {
    findings,
    complete: !stopped,
    stopped,
    comparedViews,
    states: paths.length,
    transitions: graph.targets.length,
    statesByDepth,
    taken,
    consulted,
  };
}
