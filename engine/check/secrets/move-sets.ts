import type { CurrentMove } from '../../model/scenes.ts';
import { labelOf } from '../../table/labels.ts';

export type Move = Pick<CurrentMove, 'type' | 'seat' | 'choice'>;

const LIST_BEGINS = Symbol('[');
const LIST_ENDS = Symbol(']');

/** The end of a path in a trie. Play mostly repeats itself, so the step last taken is tried first. */
class Path {
  /** Where a path of a whole choice, or of a whole list of choices, stands among those met. */
  number = -1;
  private children: Map<unknown, Path> | undefined = undefined;
  private lastStep: unknown = undefined;
  private lastChild: Path | undefined = undefined;

  child(step: unknown): Path {
    if (step === this.lastStep && this.lastChild) return this.lastChild;
    this.children ??= new Map();
    let child = this.children.get(step);
    if (!child) {
      child = new Path();
      this.children.set(step, child);
    }
    this.lastStep = step;
    this.lastChild = child;
    return child;
  }

  spell(value: unknown): Path {
    if (!Array.isArray(value)) return this.child(labelOf(value));
    let path = this.child(LIST_BEGINS);
    for (let index = 0; index < value.length; index++) path = path.spell(value[index]);
    return path.child(LIST_ENDS);
  }
}

/** Numbers the lists of choices that seats have, so that a list that comes again costs no allocation. */
export class MoveSets {
  private readonly choiceRoot = new Path();
  private readonly listRoot = new Path();
  /** By number, the spelling of each choice and of each list, in which order and repeats play no part. */
  private readonly choiceTexts: string[] = [];
  private readonly listTexts: string[] = [];
  /** By seat, the numbers of the choices added so far. Only the first `counts[seat]` are current. */
  private readonly choices: number[][];
  private readonly counts: Int32Array;

  constructor(seatCount: number) {
    this.choices = Array.from({ length: seatCount }, () => []);
    this.counts = new Int32Array(seatCount);
  }

  add({ type, seat, choice }: Move): void {
    if (seat === undefined) return;
    const path = this.choiceRoot.child(type).spell(choice);
    if (path.number < 0) path.number = this.choiceTexts.push(JSON.stringify([type, labelOf(choice)])) - 1;
    this.choices[seat][this.counts[seat]++] = path.number;
  }

  /** The number of a seat's list, which then starts again empty. */
  take(seat: number): number {
    const choices = this.choices[seat];
    const count = this.counts[seat];
    this.counts[seat] = 0;
    let path = this.listRoot;
    for (let index = 0; index < count; index++) path = path.child(choices[index]);
    if (path.number < 0) {
      const texts = new Set(choices.slice(0, count).map((choice) => this.choiceTexts[choice]));
      path.number = this.listTexts.push([...texts].sort().join()) - 1;
    }
    return path.number;
  }

  /** Gives the spellings of some lists, and turns their numbers into indices of those. */
  renumber(lists: Int32Array): string[] {
    const indices = new Map<number, number>();
    for (let at = 0; at < lists.length; at++)
      lists[at] = indices.get(lists[at]) ?? indices.set(lists[at], indices.size).size - 1;
    return [...indices.keys()].map((list) => this.listTexts[list]);
  }
}
