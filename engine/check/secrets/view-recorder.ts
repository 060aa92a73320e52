import type { Model } from '../../model/model.ts';
import { hashWords } from '../../search/state-set.ts';
import { KEY_WORDS, ViewKeys } from '../../views/view-keys.ts';
import { type Move, MoveSets } from './move-sets.ts';
import { RECORD_WORDS, type ViewReport } from './view-index.ts';

/** Notes each seat's view and moves in the states that one thread expands. */
export class ViewRecorder {
  private readonly keys: ViewKeys;
  private readonly moveSets: MoveSets;
  /** By phase, the seats that some active state lets move. The phase is public, so the others can learn nothing. */
  private readonly seatsByPhase: (readonly number[])[] = [];
  private seats: readonly number[] = [];
  private state = 0;
  private count = 0;
  private records: Int32Array = new Int32Array(RECORD_WORDS);
  private states: Int32Array = new Int32Array(1);
  private moves: Int32Array = new Int32Array(1);

  constructor(private readonly model: Model) {
    this.keys = new ViewKeys(model);
    this.moveSets = new MoveSets(model.scenes.length);
  }

  /** Begins on the state that the model shows. Follow it with `add` for each legal move. */
  open(state: number): void {
    this.close();
    const { index } = this.model.phase;
    this.seatsByPhase[index] ??= this.seatsThatMayMove();
    this.seats = this.seatsByPhase[index];
    this.state = state;
    if (this.seats.length > 0) this.keys.update();
  }

  add(move: Move): void {
    this.moveSets.add(move);
  }

  /** What has been noted since the last report. */
  takeReport(): ViewReport {
    this.close();
    this.seats = [];
    const { count } = this;
    this.count = 0;
    const moves = this.moves.slice(0, count);
    const sets = this.moveSets.renumber(moves);
    return { records: this.records.slice(0, count * RECORD_WORDS), states: this.states.slice(0, count), moves, sets };
  }

  private close(): void {
    const { seats } = this;
    const { words } = this.keys;
    for (let index = 0; index < seats.length; index++) {
      if (this.count === this.states.length) this.enlarge();
      const key = seats[index] * KEY_WORDS;
      const at = this.count * RECORD_WORDS;
      this.records[at] = hashWords(words, key, KEY_WORDS);
      for (let word = 0; word < KEY_WORDS; word++) this.records[at + 1 + word] = words[key + word];
      this.states[this.count] = this.state;
      this.moves[this.count++] = this.moveSets.take(seats[index]);
    }
  }

  private enlarge(): void {
    [this.records, this.states, this.moves] = [this.records, this.states, this.moves].map((list) => {
      const larger = new Int32Array(list.length * 2);
      larger.set(list);
      return larger;
    });
  }

  private seatsThatMayMove(): number[] {
    const { chart, phase, game, scenes } = this.model;
    const types = Object.keys(game.machine.moves).filter((type) => game.machine.moves[type].by !== 'chance');
    return [...scenes.keys()].filter((seat) => types.some((type) => chart.treeFor(phase, type, seat)));
  }
}
