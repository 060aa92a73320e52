import type { Phase } from '../chart/phases.ts';
import type { Model } from '../model/model.ts';
import type { MoveEvent } from '../model/playhouse.ts';
import type { Control, Stop } from '../search/control.ts';
import { IntList } from '../search/int-list.ts';
import { type Observer, Search } from '../search/search.ts';
import { StateGraph } from '../search/state-graph.ts';
import { SpecError } from '../spec/errors.ts';
import type { PlayFault } from '../table/faults.ts';
import { CHANCE, type Fate, type GameGraph, LIVE, SEVERAL } from './game-graph.ts';

const STUCK = 0;
const UNEXPLORED = 1;

/** A shortest game to a position where more than one can act, and not just by choosing in secret. */
export interface Race {
  readonly moves: readonly MoveEvent[];
  readonly seats: readonly number[];
}

export interface Explored {
  readonly graph: GameGraph;
  readonly stopped: Stop | undefined;
}

function flatten(list: IntList, length: number, rest: number): Int32Array {
  const array = new Int32Array(length).fill(rest, list.length);
  for (let index = Math.min(length, list.length) - 1; index >= 0; index--) array[index] = list.get(index);
  return array;
}

/** Whether a phase offers a seat a secret choice. */
function choosesInSecret({ game, chart }: Model, phase: Phase, seat: number): boolean {
  return (
    seat !== CHANCE &&
    Object.entries(game.machine.moves).some(
      ([type, { tellOthers, choose, chance }]) => tellOthers && (choose || !chance) && chart.treeFor(phase, type, seat),
    )
  );
}

/** Notes what a `StateGraph` leaves out: whose choice each edge is, its weight, and how each game ends. */
class Recorder implements Observer {
  race: { state: number; seats: number[] } | undefined = undefined;
  firstFault: PlayFault | undefined = undefined;
  private readonly fates: Fate[] = ['stuck', 'unexplored'];
  private readonly fateIds = new Map<string, number>();
  private readonly fateOf = new IntList();
  private readonly stuckStates = new IntList();
  private readonly firstChoice = new IntList();
  private readonly seats = new IntList();
  private readonly types = new IntList();
  private readonly typeNames = Object.keys(this.model.game.machine.moves);
  private readonly firstEdge = new IntList();
  private weights = new Float64Array(1024);
  private edges = 0;
  private mover: number | undefined = undefined;
  private phase = this.model.phase;

  constructor(
    private readonly model: Model,
    private readonly stopsAtRace: boolean,
  ) {}

  get isSatisfied(): boolean {
    return this.race !== undefined;
  }

  state(): void {
    const { result } = this.model;
    this.mover = undefined;
    this.phase = this.model.phase;
    this.firstChoice.push(this.seats.length);
    if (!result) {
      this.fateOf.push(UNEXPLORED);
      return;
    }
    const key = `${result.ending} ${result.winners}`;
    if (!this.fateIds.has(key)) this.fateIds.set(key, this.fates.push(result) - 1);
    this.fateOf.push(this.fateIds.get(key) as number);
  }

  step(from: number, weight: number, isFirst: boolean): void {
    if (isFirst) {
      const seat = this.model.move.seat ?? CHANCE;
      this.seats.push(seat);
      this.types.push(this.typeNames.indexOf(this.model.move.type));
      this.firstEdge.push(this.edges);
      if (this.stopsAtRace) this.watchForRace(from, seat);
    }
    if (this.edges === this.weights.length) {
      const larger = new Float64Array(this.edges * 2);
      larger.set(this.weights);
      this.weights = larger;
    }
    this.weights[this.edges++] = weight;
  }

  stuck(id: number): void {
    this.stuckStates.push(id);
  }

  fault(_from: number, fault: PlayFault): void {
    this.firstFault ??= fault;
  }

  private watchForRace(state: number, seat: number): void {
    const other = this.mover ?? seat;
    this.mover = seat;
    if (other !== seat && ![other, seat].every((mover) => choosesInSecret(this.model, this.phase, mover)))
      this.race ??= { state, seats: [other, seat] };
  }

  graphOf(edges: StateGraph, stateCount: number): GameGraph {
    const firstChoice = flatten(this.firstChoice, stateCount + 1, this.seats.length);
    const seats = flatten(this.seats, this.seats.length, 0);
    const types = flatten(this.types, seats.length, 0);
    const firstEdge = flatten(this.firstEdge, seats.length + 1, this.edges);
    const fateOf = flatten(this.fateOf, stateCount, UNEXPLORED);
    const movers = new Int32Array(stateCount);
    for (let index = 0; index < this.stuckStates.length; index++) fateOf[this.stuckStates.get(index)] = STUCK;
    for (let state = 0; state < stateCount; state++) {
      const first = firstChoice[state];
      const end = firstChoice[state + 1];
      // A search that fills up drops the edges from some state on.
      if (firstEdge[end] > edges.targets.length) {
        firstChoice.fill(first, state + 1);
        break;
      }
      if (first === end) continue;
      fateOf[state] = LIVE;
      movers[state] = seats[first] === seats[end - 1] ? seats[first] : SEVERAL;
    }
    const chances = this.weights;
    for (let choice = 0; choice < seats.length; choice++) {
      let total = 0;
      for (let edge = firstEdge[choice]; edge < firstEdge[choice + 1]; edge++) total += chances[edge];
      for (let edge = firstEdge[choice]; edge < firstEdge[choice + 1]; edge++) chances[edge] /= total;
    }
    const targets = flatten(edges.targets, edges.targets.length, 0);
    const seatCount = this.model.scenes.length;
    const records = { fates: this.fates, fateOf, movers, firstChoice, seats, types, firstEdge, targets, chances };
    return { stateCount, seatCount, ...records, ...componentsOf(edges, stateCount) };
  }
}

function componentsOf(edges: StateGraph, stateCount: number): Pick<GameGraph, 'order' | 'componentStarts'> {
  const order = new Int32Array(stateCount);
  const starts = new Int32Array(stateCount + 1);
  let placed = 0;
  let components = 0;
  edges.forEachComponent(stateCount, (members, from, to) => {
    for (let index = from; index < to; index++) order[placed++] = members[index];
    // Breadth-first order follows the flow of play, so a loop settles in fewer sweeps.
    if (to - from > 1) order.subarray(starts[components], placed).sort();
    starts[++components] = placed;
  });
  return { order, componentStarts: starts.subarray(0, components + 1) };
}

/** Searches from the state that a model shows, and keeps all that the solvers need. */
export async function explore(model: Model, control: Control, stopsAtRace: boolean): Promise<Explored | Race> {
  const recorder = new Recorder(model, stopsAtRace);
  const edges = new StateGraph();
  const search = new Search(model, recorder, control, edges);
  const end = await search.run();
  const { race, firstFault } = recorder;
  if (firstFault)
    throw new SpecError(`There are no odds, as a move cannot be completed: ${firstFault.message} See "check".`);
  if (race) return { moves: search.movesTo(race.state), seats: race.seats };
  return {
    graph: recorder.graphOf(edges, search.states.size),
    stopped: end === 'complete' ? undefined : (end as Stop),
  };
}
