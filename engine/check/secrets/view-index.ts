import type { Model } from '../../model/model.ts';
import { IntList } from '../../search/int-list.ts';
import { StateSet } from '../../search/state-set.ts';
import { KEY_WORDS, ViewKeys } from '../../views/view-keys.ts';
import { MoveSets } from './move-sets.ts';

/**
 * Remembers the moves that go with each view that a search meets. Moves are compared exactly and equal views have
 * equal keys, so no leak is missed. Two views may share a key, so a `suspects` pair still has to be confirmed.
 */
export class ViewIndex {
  /** The first two states, the later one first, in which a seat has the same key and different moves. */
  suspects: [number, number] | undefined = undefined;
  private readonly keys: ViewKeys;
  private readonly moves: MoveSets;
  private readonly views: readonly { keys: StateSet; moves: IntList; states: IntList }[];
  /** By phase, the seats that some active state lets move. The phase is public, so the others can learn nothing. */
  private readonly seatsByPhase: (readonly number[])[] = [];
  private seats: readonly number[] = [];
  private state = 0;

  constructor(private readonly model: Model) {
    this.keys = new ViewKeys(model);
    this.moves = new MoveSets(model.scenes.length);
    this.views = model.scenes.map(() => ({
      keys: new StateSet(KEY_WORDS),
      moves: new IntList(),
      states: new IntList(),
    }));
  }

  /** Begins on the state that the model shows. Follow it with `add` for each legal move, then `close`. */
  open(state: number): void {
    const { index } = this.model.phase;
    this.seatsByPhase[index] ??= this.seatsThatMayMove();
    this.seats = this.seatsByPhase[index];
    this.state = state;
    if (this.seats.length > 0) this.keys.update();
  }

  add(move: Parameters<MoveSets['add']>[0]): void {
    this.moves.add(move);
  }

  close(): void {
    const { seats } = this;
    for (let index = 0; index < seats.length; index++) {
      const seat = seats[index];
      const { keys, moves, states } = this.views[seat];
      const own = this.moves.take(seat);
      const view = keys.add(this.keys.words, seat * KEY_WORDS);
      if (view === moves.length) {
        moves.push(own);
        states.push(this.state);
      } else if (moves.get(view) !== own) this.suspects ??= [this.state, states.get(view)];
    }
  }

  private seatsThatMayMove(): number[] {
    const { chart, phase, game, scenes } = this.model;
    const types = Object.keys(game.machine.moves).filter((type) => game.machine.moves[type].by !== 'chance');
    return [...scenes.keys()].filter((seat) => types.some((type) => chart.treeFor(phase, type, seat)));
  }
}
