import { MoveSets } from '../check/secrets/move-sets.ts';
import type { MoveList } from '../compare/move-list.ts';
import type { Model } from '../model/model.ts';
import { StateSet } from '../search/state-set.ts';
import { KEY_WORDS, ViewKeys } from '../views/view-keys.ts';
import { exclude, include, type Members, SetList } from './sets.ts';

/** Finds the combinations under which a seat has different moves in two states with the same view key. */
export class FamilyViews {
  readonly suspects: Members;
  private readonly keys: ViewKeys;
  private readonly moves: MoveSets;
  /** A seat and its view key, and then the number of its set of moves. */
  private readonly entry = new Int32Array(KEY_WORDS + 2);
  private readonly views = new StateSet(KEY_WORDS + 1);
  private readonly outlooks = new StateSet(KEY_WORDS + 2);
  private readonly withView: SetList;
  private readonly withOutlook: SetList;
  private readonly newToView: Members;
  private readonly newToOutlook: Members;

  constructor(
    private readonly model: Model,
    width: number,
  ) {
    this.keys = new ViewKeys(model);
    this.moves = new MoveSets(model.scenes.length);
    this.withView = new SetList(width);
    this.withOutlook = new SetList(width);
    [this.suspects, this.newToView, this.newToOutlook] = [0, 1, 2].map(() => new Int32Array(width));
  }

  /** Looks at the table, which may consult rulings. */
  look(): void {
    this.keys.update();
  }

  /** Notes that these combinations have the listed moves in the state last looked at. */
  note({ choices, size }: MoveList, members: Members): void {
    const { entry, newToView, newToOutlook } = this;
    for (let index = 0; index < size; index++) {
      const { offer, value } = choices[index];
      if (index === 0 || choices[index] !== choices[index - 1])
        this.moves.add({ type: offer.type, seat: offer.seat, choice: value });
    }
    for (let seat = 0; seat < this.model.scenes.length; seat++) {
      entry[0] = seat;
      for (let word = 0; word < KEY_WORDS; word++) entry[1 + word] = this.keys.words[seat * KEY_WORDS + word];
      entry[KEY_WORDS + 1] = this.moves.take(seat);
      if (!this.withOutlook.admit(this.outlooks.add(entry, 0), members, newToOutlook)) continue;
      this.withView.admit(this.views.add(entry, 0), members, newToView);
      exclude(newToOutlook, newToView);
      include(this.suspects, newToOutlook);
    }
  }
}
