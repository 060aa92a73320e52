import { Model } from '../model/model.ts';
import { withoutRandomness } from '../search/repeatable.ts';
import { faultOf, type PlayFault } from '../table/faults.ts';
import { MoveList, matchMoves } from './move-list.ts';
import { type Both, Glossary, mapBoth, type Side } from './sides.ts';
import { Tables } from './tables.ts';

/** How many of the two sides could not complete a move. If only one could not, they have parted. */
export type Faults = 'none' | 'one' | 'both';

/** Two sets of rules, played move for move. */
export class Pair {
  readonly glossary: Glossary;
  readonly models: Both<Model>;
  readonly lists: Both<MoveList>;
  readonly tables: Tables;
  /** For each move in the first list, its number in the second, or `NO_PARTNER`. */
  readonly partners: number[] = [];
  /** Whether the sides differ in their readings alone, and so pack their states alike. */
  readonly shareLayout: boolean;

  constructor(readonly sides: Both<Side>) {
    this.glossary = new Glossary(mapBoth(sides, ({ game }) => game));
    this.models = mapBoth(sides, ({ game, settings }) => new Model(game, settings));
    this.lists = mapBoth(this.models, (model) => new MoveList(model));
    this.tables = new Tables(this.models, this.glossary);
    const [first, second] = mapBoth(sides, ({ settings }) => settings);
    this.shareLayout =
      sides[0].game === sides[1].game &&
      JSON.stringify([first.dials, first.cards]) === JSON.stringify([second.dials, second.cards]);
  }

  start(): Faults {
    const [first, second] = mapBoth(this.models, (model) => faultOf(() => withoutRandomness(() => model.start())));
    return faultsOf(first, second);
  }

  /** Lists the moves of both sides, and says whether they are the same moves with the same chances. */
  listMoves(): boolean {
    this.lists[0].fill();
    this.lists[1].fill();
    return matchMoves(this.lists, this.glossary, this.partners);
  }

  /** Makes a listed move that has a partner on both sides. Follow it with `commit` or `revert`. */
  play(index: number): Faults {
    return faultsOf(this.lists[0].play(index), this.lists[1].play(this.partners[index]));
  }

  commit(): void {
    this.models[0].commit();
    this.models[1].commit();
  }

  revert(): void {
    this.models[0].revert();
    this.models[1].revert();
  }
}

function faultsOf(first: PlayFault | undefined, second: PlayFault | undefined): Faults {
  if (first && second) return 'both';
  return first || second ? 'one' : 'none';
}
