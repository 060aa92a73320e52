import { CAN_ALWAYS_FINISH, type ClaimInfo, EVERY_GAME_ENDS, NO_STUCK_STATE, SECRETS_KEPT } from '../check/claims.ts';
import { Judge } from '../check/judge.ts';
import { MoveList } from '../compare/move-list.ts';
import type { Model } from '../model/model.ts';
import { breathe, type Control, type Stop } from '../search/control.ts';
import { IntList } from '../search/int-list.ts';
import { withoutRandomness } from '../search/repeatable.ts';
import { FULL, MAX_STATES, StateSet } from '../search/state-set.ts';
import { PlayFault } from '../table/faults.ts';
import { Brancher } from './brancher.ts';
import { type Combination, rethrowUnder } from './combination.ts';
import { FamilyGraph } from './family-graph.ts';
import { FamilyViews } from './family-views.ts';
import { assign, exclude, firstOf, include, type Members, membersWhere, NONE, SetList } from './sets.ts';

const VISITS_PER_SLICE = 2048;
const SPARE_BYTES = 256 * 2 ** 20;

/** The states that some combinations first reach after a given number of moves, and those combinations. */
interface Layer {
  readonly states: IntList;
  readonly members: SetList;
}

/**
 * Checks claims under many combinations of readings in one breadth-first search. Each state is kept once, with
 * the set of combinations that reach it, and a move is made again only where their readings disagree.
 */
export class FamilySearch {
  readonly states: StateSet;
  readonly brancher: Brancher;
  /** By claim, the combinations that violate it. */
  readonly violators = new Map<string, Members>();
  /** The combinations with states that were not checked. */
  readonly unfinished: Members;
  stopped: Stop | undefined = undefined;
  private readonly judge: Judge;
  private readonly list: MoveList;
  private readonly graph: FamilyGraph | undefined;
  private readonly views: FamilyViews | undefined;
  private readonly everyone: Members;
  /** As in a check of one combination, its search ends with the depth at which a move could not be completed. */
  private readonly faulted: Members;
  private readonly retired: Members;
  private readonly reached: SetList;
  /** By state, its place in the last layer that it was in. */
  private readonly places = new IntList();
  private readonly triggered: string[] = [];
  private readonly words: Int32Array;
  private readonly atState: Members;
  private readonly withMoves: Members;
  private readonly atMove: Members;
  private readonly withResult: Members;
  private readonly fresh: Members;
  private next: Layer;

  constructor(
    private readonly model: Model,
    private readonly combinations: readonly Combination[],
    private readonly claims: readonly ClaimInfo[],
    private readonly control: Control,
  ) {
    const empty = (): Members => membersWhere(combinations.length, () => false);
    this.everyone = membersWhere(combinations.length, () => true);
    [this.unfinished, this.faulted, this.retired, this.fresh] = [empty(), empty(), empty(), empty()];
    [this.atState, this.withMoves, this.atMove, this.withResult] = [empty(), empty(), empty(), empty()];
    const width = this.everyone.length;
    this.brancher = new Brancher(model, combinations);
    this.judge = new Judge(model, claims);
    this.list = new MoveList(model);
    this.graph = claims.some(({ kind }) => kind === 'finish') ? new FamilyGraph(width) : undefined;
    this.views = this.checks(SECRETS_KEPT) ? new FamilyViews(model, width) : undefined;
    this.words = new Int32Array(model.codec.width);
    this.states = new StateSet(this.words.length, Math.min(control.maxStates ?? MAX_STATES, MAX_STATES));
    this.reached = new SetList(width);
    this.next = this.newLayer();
  }

  async run(): Promise<void> {
    const { control, states } = this;
    this.guarded(() => this.setUp());
    for (let depth = 0; this.next.states.length > 0 && !this.stopped; depth++) {
      const layer = this.next;
      this.next = this.newLayer();
      assign(this.retired, this.faulted);
      for (let from = 0; from < layer.states.length && !this.stopped; from += VISITS_PER_SLICE) {
        if (control.signal?.aborted) this.stopped = 'interrupted';
        else if (this.isLowOnMemory()) this.stopped = 'low-memory';
        else this.guarded(() => this.visitSlice(layer, from, depth === control.depth));
        await breathe(control, () => `${states.size.toLocaleString('en')} states, depth ${depth}`);
      }
    }
    if (this.stopped) assign(this.unfinished, this.everyone);
    else if (firstOf(this.unfinished) !== NONE) this.stopped = 'depth-limit';
    this.conclude();
  }

  private checks(claim: string): boolean {
    return this.claims.some(({ id }) => id === claim);
  }

  private newLayer(): Layer {
    return { states: new IntList(), members: new SetList(this.everyone.length) };
  }

  /** Runs some rules, and names the combination in any error that they throw. */
  private guarded(work: () => void): void {
    try {
      withoutRandomness(work);
    } catch (error) {
      rethrowUnder(this.combinations[this.brancher.leader] ?? {}, error);
    }
  }

  private setUp(): void {
    const { brancher, atMove, withResult } = this;
    for (assign(atMove, this.everyone); brancher.begin(atMove); ) {
      const isMade = this.attempt(NONE);
      this.endRun(atMove, withResult);
      if (isMade) this.arrive(withResult);
      else include(this.faulted, withResult);
    }
  }

  private visitSlice(layer: Layer, from: number, isLastDepth: boolean): void {
    const to = Math.min(layer.states.length, from + VISITS_PER_SLICE);
    for (let place = from; place < to && !this.stopped; place++) {
      layer.members.read(place, this.atState);
      exclude(this.atState, this.retired);
      this.visit(layer.states.get(place), isLastDepth);
    }
  }

  private visit(state: number, isLastDepth: boolean): void {
    const { model, brancher, list, atState, withMoves } = this;
    model.load(this.states.wordsOf(state), this.states.offsetOf(state));
    const isOver = model.phase.ending !== undefined;
    if (isOver) this.graph?.addEnding(state, atState);
    while (brancher.begin(atState)) {
      this.judge.state(this.trigger);
      if (isOver) {
        this.endRun(atState, withMoves);
        continue;
      }
      list.fill();
      this.views?.look();
      if (list.size === 0) this.triggered.push(NO_STUCK_STATE, CAN_ALWAYS_FINISH);
      this.endRun(atState, withMoves);
      this.views?.note(list, withMoves);
      if (!isLastDepth) for (let move = 0; move < list.size; move++) this.follow(state, move);
      else if (list.size > 0) include(this.unfinished, withMoves);
    }
  }

  private follow(state: number, move: number): void {
    const { brancher, atMove, withResult } = this;
    for (assign(atMove, this.withMoves); brancher.begin(atMove); this.model.revert()) {
      const isMade = this.attempt(move);
      this.endRun(atMove, withResult);
      const target = isMade ? this.arrive(withResult) : NONE;
      if (!isMade) include(this.faulted, withResult);
      else if (target !== FULL) this.graph?.addEdge(state, target, withResult);
    }
  }

  /** Makes a listed move, or with `NONE` sets the game up, and packs the result. Says whether that could be done. */
  private attempt(move: number): boolean {
    try {
      if (move === NONE) this.model.start();
      else this.list.make(move);
      this.model.pack(this.words, 0);
      if (move !== NONE) this.judge.step(this.trigger);
      return true;
    } catch (error) {
      if (!(error instanceof PlayFault)) throw error;
      this.triggered.push(error.claim);
      return false;
    }
  }

  /** Notes that some combinations reach the packed state, and gives its number. */
  private arrive(members: Members): number {
    const { places, next, fresh } = this;
    const state = this.states.add(this.words, 0);
    if (state === FULL) {
      this.stopped = 'state-limit';
      return FULL;
    }
    if (state === places.length) {
      places.push(0);
      this.graph?.addState();
    }
    if (!this.reached.admit(state, members, fresh)) return state;
    if (places.get(state) >= next.states.length || next.states.get(places.get(state)) !== state) {
      places.set(state, next.states.length);
      next.states.push(state);
    }
    next.members.include(places.get(state), fresh);
    return state;
  }

  private readonly trigger = (claim: string): void => {
    this.triggered.push(claim);
  };

  private endRun(waiting: Members, served: Members): void {
    this.brancher.end(waiting, served);
    while (this.triggered.length > 0) this.blame(this.triggered.pop() as string, served);
  }

  private blame(claim: string, members: Members): void {
    const known = this.violators.get(claim);
    if (known) include(known, members);
    else if (this.checks(claim)) this.violators.set(claim, members.slice());
  }

  /** Decides the claims that are about a whole search. */
  private conclude(): void {
    const { graph, views, reached } = this;
    const blameIfWhole = (claim: string, find: () => Members): void => {
      const members = find();
      exclude(members, this.unfinished);
      exclude(members, this.faulted);
      this.blame(claim, members);
    };
    if (views) this.blame(SECRETS_KEPT, views.suspects);
    if (!graph || (this.stopped && this.stopped !== 'depth-limit')) return;
    if (this.checks(CAN_ALWAYS_FINISH)) blameIfWhole(CAN_ALWAYS_FINISH, () => graph.doomed(reached));
    if (this.checks(EVERY_GAME_ENDS)) blameIfWhole(EVERY_GAME_ENDS, () => graph.looping(reached));
  }

  private isLowOnMemory(): boolean {
    const { control, states } = this;
    if (states.size < VISITS_PER_SLICE) return false;
    return (control.freeMemory?.() ?? Number.POSITIVE_INFINITY) < SPARE_BYTES + states.bytesToGrow;
  }
}
