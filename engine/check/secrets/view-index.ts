import { IntList } from '../../search/int-list.ts';
import { StateSet } from '../../search/state-set.ts';
import { KEY_WORDS } from '../../views/view-keys.ts';

/** The words of one record: a hash of a view's key, then the key. */
export const RECORD_WORDS = KEY_WORDS + 1;

/** The views of a run of states and the moves that go with them, as plain data. */
export interface ViewReport {
  /** A record for each seat that may move in each state. */
  readonly records: Int32Array;
  /** By record, the state, and the index in `sets` of the seat's moves. */
  readonly states: Int32Array;
  readonly moves: Int32Array;
  /** Each distinct set of moves, spelt the same in every thread. */
  readonly sets: readonly string[];
}

/**
 * Remembers the moves that go with each view that a search meets. Moves are compared whole and equal views have
 * equal keys, so no leak is missed. Two views may share a key, so a pair of `suspects` still has to be confirmed.
 */
export class ViewIndex {
  /** The first two states, the later one first, in which a seat has the same key and different moves. */
  suspects: [number, number] | undefined = undefined;
  readonly keys = new StateSet(KEY_WORDS);
  /** By key, the first state that had it, and the number of its set of moves. */
  readonly states = new IntList();
  readonly moves = new IntList();
  readonly setNumbers = new Map<string, number>();

  absorb({ records, states, moves, sets }: ViewReport): void {
    if (this.suspects) return;
    const { setNumbers } = this;
    const numbers = sets.map((set) => setNumbers.get(set) ?? setNumbers.set(set, setNumbers.size).size - 1);
    this.keys.addRecords(records, 0, states.length);
    for (let record = 0; record < states.length; record++) {
      const view = records[record * RECORD_WORDS];
      const set = numbers[moves[record]];
      if (view === this.moves.length) {
        this.moves.push(set);
        this.states.push(states[record]);
      } else if (this.moves.get(view) !== set) this.suspects ??= [states[record], this.states.get(view)];
    }
  }
}
