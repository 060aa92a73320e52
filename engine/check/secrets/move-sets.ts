import type { CurrentMove } from '../../model/scenes.ts';
import { StateSet } from '../../search/state-set.ts';
import { labelOf } from '../../table/labels.ts';

const LIST_BEGINS = -1;
const LIST_ENDS = -2;
const ROOT = -1;

/** Gives each set of choices a number that no other set has, as the end of a path in a trie. */
export class MoveSets {
  private readonly symbols = new Map<unknown, number>();
  private readonly trie = new StateSet(2);
  private readonly edge = new Int32Array(2);
  /** By seat, the numbers of the choices added so far, in order. Only the first `counts[seat]` are current. */
  private readonly choices: number[][];
  private readonly counts: Int32Array;

  constructor(seatCount: number) {
    this.choices = Array.from({ length: seatCount }, () => []);
    this.counts = new Int32Array(seatCount);
  }

  /** Adds a move to its seat's set. */
  add({ type, seat, choice }: Pick<CurrentMove, 'type' | 'seat' | 'choice'>): void {
    if (seat === undefined) return;
    const number = this.spell(this.symbolOf(type), choice);
    const choices = this.choices[seat];
    let place = this.counts[seat]++;
    for (; place > 0 && choices[place - 1] > number; place--) choices[place] = choices[place - 1];
    choices[place] = number;
  }

  /** The number of a seat's set, which then starts again empty. */
  take(seat: number): number {
    const choices = this.choices[seat];
    let node = ROOT;
    for (let index = 0; index < this.counts[seat]; index++)
      if (index === 0 || choices[index] !== choices[index - 1]) node = this.child(node, choices[index]);
    this.counts[seat] = 0;
    return node;
  }

  private spell(from: number, value: unknown): number {
    if (!Array.isArray(value)) return this.child(from, this.symbolOf(labelOf(value)));
    let node = this.child(from, LIST_BEGINS);
    for (const part of value) node = this.spell(node, part);
    return this.child(node, LIST_ENDS);
  }

  /** A node for a label, so that it can both begin a path and be a step of one. */
  private symbolOf(label: unknown): number {
    let symbol = this.symbols.get(label);
    if (symbol === undefined) {
      symbol = this.child(ROOT - 1, this.symbols.size);
      this.symbols.set(label, symbol);
    }
    return symbol;
  }

  private child(node: number, step: number): number {
    this.edge[0] = node;
    this.edge[1] = step;
    return this.trie.add(this.edge, 0);
  }
}
