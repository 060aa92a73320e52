import { Brancher } from '../matrix/brancher.ts';
import { membersWhere } from '../matrix/sets.ts';
import type { StepVisitor } from '../model/model.ts';
import type { MoveEvent } from '../model/playhouse.ts';
import { breathe, type Control, type Stop } from '../search/control.ts';
import { IntList } from '../search/int-list.ts';
import { notRepeatable, withoutRandomness } from '../search/repeatable.ts';
import { Row } from '../search/row.ts';
import { FULL, MAX_STATES, StateSet } from '../search/state-set.ts';
import { NO_PARTNER } from './move-list.ts';
import type { Pair } from './pair.ts';

const PAIRS_PER_SLICE = 4096;
const SPARE_BYTES = 256 * 2 ** 20;
const BOTH_SIDES = membersWhere(2, () => true);

/** What a search of pairs looks for. */
export interface Quarry {
  /** Whether the two states that the pair shows are wanted. Twins are one and the same state. */
  isHere(areTwins: boolean): boolean;
  /** Whether a place where the sides have different moves or chances is wanted. If not, the search goes on. */
  readonly wantsParting: boolean;
}

/** Visits, nearest first, every pair of states that the same moves reach on both sides of a started pair. */
export class PairSearch implements StepVisitor {
  readonly states: StateSet;
  /** A shortest game to the quarry. */
  found: MoveEvent[] | undefined = undefined;
  /** `fault` means that some move could be completed on neither side, and all the rest was searched. */
  stopped: Stop | 'fault' | undefined = undefined;
  /** Whether the sides ever had different moves or chances. */
  hasParted = false;
  /** Every pair within this many moves has been looked at. */
  depthCovered = -1;
  private readonly parents = new IntList();
  /** Puts the first side's questions to the second side's readings too. Undefined if there can be no twins. */
  private readonly brancher: Brancher | undefined;
  private readonly firstWidth: number;
  private readonly words: Int32Array;
  /** The results of one state's moves, packed, while it is unknown whether they serve for both sides. */
  private readonly twinResults: Row;
  private twinFaulted = false;
  private current = 0;
  private depthEnd = 1;
  private isDone = false;
  /** A game that only one side can complete. It is a move longer than others of the current depth. */
  private faulting: MoveEvent[] | undefined = undefined;

  constructor(
    private readonly pair: Pair,
    private readonly quarry: Quarry,
    private readonly control: Control,
  ) {
    const readings = pair.sides.map(({ settings }) => settings.rulings);
    this.brancher = pair.shareLayout ? new Brancher(pair.models[0], readings) : undefined;
    this.firstWidth = pair.models[0].codec.width;
    this.twinResults = new Row(this.firstWidth);
    this.words = new Int32Array(this.firstWidth + pair.models[1].codec.width);
    this.states = new StateSet(this.words.length, Math.min(control.maxStates ?? MAX_STATES, MAX_STATES));
    this.pack();
    this.states.add(this.words, 0);
    this.parents.push(-1);
  }

  async run(): Promise<void> {
    const { control, states } = this;
    while (!this.isDone) {
      if (control.signal?.aborted) this.stop('interrupted');
      else if (this.isLowOnMemory()) this.stop('low-memory');
      else withoutRandomness(() => this.advance());
      await breathe(control, () => `${states.size.toLocaleString('en')} states, depth ${this.depthCovered + 1}`);
    }
  }

  step(): void {
    const { twinResults } = this;
    this.pair.models[0].pack(twinResults.words, twinResults.end);
    twinResults.keep();
  }

  fault(): void {
    this.twinFaulted = true;
  }

  private advance(): void {
    for (let left = PAIRS_PER_SLICE; left > 0 && !this.isDone; left--) {
      if (this.visit()) {
        this.found = this.movesTo(this.current);
        this.isDone = true;
      } else if (++this.current === this.depthEnd && !this.isDone) {
        this.depthCovered++;
        this.depthEnd = this.states.size;
        this.found = this.faulting;
        this.isDone = this.found !== undefined || this.current === this.depthEnd;
      }
    }
  }

  /** Looks at the current pair, and says whether it is the quarry. */
  private visit(): boolean {
    const { pair, quarry } = this;
    const areTwins = this.load(this.current);
    if (quarry.isHere(areTwins)) return true;
    const isLast = this.depthCovered + 1 === this.control.depth;
    if (areTwins && !isLast && this.expandTwins()) return false;
    if (!pair.listMoves()) {
      this.hasParted = true;
      if (quarry.wantsParting) return true;
    }
    if (!isLast) this.expand();
    else if (pair.lists[0].size > 0) this.stopped = 'depth-limit';
    return false;
  }

  /** Plays the first side alone. That serves for both, unless their readings answer some question differently. */
  private expandTwins(): boolean {
    const { words, firstWidth, twinResults } = this;
    const [model] = this.pair.models;
    const brancher = this.brancher as Brancher;
    brancher.begin(BOTH_SIDES);
    twinResults.end = 0;
    this.twinFaulted = false;
    model.expand(this);
    if (this.twinFaulted || !brancher.isUnanimous) return false;
    for (let offset = 0; offset < twinResults.end; offset += firstWidth) {
      for (let word = 0; word < firstWidth; word++)
        words[word] = words[firstWidth + word] = twinResults.words[offset + word];
      this.add();
    }
    return true;
  }

  private expand(): void {
    const { pair } = this;
    let faultingMove: MoveEvent | undefined;
    for (let index = 0; index < pair.lists[0].size; index++) {
      if (pair.partners[index] === NO_PARTNER) continue;
      const faults = pair.play(index);
      if (faults === 'none') {
        this.pack();
        this.add();
      } else if (faults === 'one' && this.quarry.wantsParting) faultingMove ??= pair.lists[0].event(index);
      else this.stopped ??= 'fault';
      pair.revert();
    }
    if (faultingMove) this.faulting ??= [...this.movesTo(this.current), faultingMove];
  }

  private add(): void {
    const id = this.states.add(this.words, 0);
    if (id === FULL) this.stop('state-limit');
    else if (id === this.parents.length) this.parents.push(this.current);
  }

  private pack(): void {
    this.pair.models[0].pack(this.words, 0);
    this.pair.models[1].pack(this.words, this.firstWidth);
  }

  /** Shows a pair of states, and says whether they are twins. */
  private load(id: number): boolean {
    const { firstWidth, pair } = this;
    const words = this.states.wordsOf(id);
    const offset = this.states.offsetOf(id);
    pair.models[0].load(words, offset);
    pair.models[1].load(words, offset + firstWidth);
    if (!pair.shareLayout) return false;
    for (let word = offset; word < offset + firstWidth; word++)
      if (words[word] !== words[word + firstWidth]) return false;
    return true;
  }

  private movesTo(id: number): MoveEvent[] {
    const moves: MoveEvent[] = [];
    for (let state = id; state > 0; state = this.parents.get(state)) moves.push(this.moveInto(state));
    return moves.reverse();
  }

  private moveInto(state: number): MoveEvent {
    const { pair } = this;
    this.load(this.parents.get(state));
    pair.listMoves();
    for (let index = 0; index < pair.lists[0].size; index++) {
      if (pair.partners[index] === NO_PARTNER) continue;
      const isMade = pair.play(index) === 'none';
      if (isMade) this.pack();
      pair.revert();
      if (isMade && this.states.equals(state, this.words, 0)) return pair.lists[0].event(index);
    }
    throw notRepeatable('a move that was made once could not be made again');
  }

  private isLowOnMemory(): boolean {
    const { control, states } = this;
    if (this.current === 0 || this.current % (PAIRS_PER_SLICE * 8) !== 0) return false;
    return (control.freeMemory?.() ?? Number.POSITIVE_INFINITY) < SPARE_BYTES + states.bytesToGrow;
  }

  private stop(reason: Stop): void {
    this.stopped = reason;
    this.isDone = true;
  }
}
