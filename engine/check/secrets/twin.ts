import { Model } from '../../model/model.ts';
import type { MoveEvent } from '../../model/playhouse.ts';
import { playWithChance } from '../../model/random-play.ts';
import { dieFor } from '../../simulate/seeds.ts';
import { faultOf } from '../../table/faults.ts';
import { ViewKeys } from '../../views/view-keys.ts';
import type { Finding } from '../evidence.ts';
import { leakBetween, legalMoves, movesOf, outlooksOf } from './outlook.ts';

/** How many random moves a twin tries before it copies the real one, and how many after that has failed. */
const TRIES_BEFORE_COPYING = 2;
const TRIES_AFTER_COPYING = 6;
/** A twin costs more than the game itself, so after the first stretch of moves it shadows one in every so many. */
const STRETCH_MOVES = 40;
const STRETCHES_APART = 12;

/**
 * Random games hardly ever meet the same view twice, so each is shadowed by a twin: a legal game that takes other
 * turns wherever one seat could not tell. When that seat can tell after all, the twin rejoins the real game.
 */
export class Twin {
  private static readonly twins = new WeakMap<Model, Twin>();
  private readonly model: Model;
  private readonly keys: ViewKeys;
  private readonly realKeys: ViewKeys;
  private readonly words: Int32Array;
  private readonly realWords: Int32Array;
  private moves: MoveEvent[] = [];
  /** How many of the first moves are those of the real game. */
  private shared = 0;
  private viewer = 0;
  private stretchOffset = 0;
  /** Its own die, so that a seed gives the same real games whichever claims are checked. */
  private die = dieFor(0);

  /** A twin carries nothing from game to game, so one serves a model for good. */
  static of(real: Model): Twin {
    if (!Twin.twins.has(real)) Twin.twins.set(real, new Twin(real));
    return Twin.twins.get(real) as Twin;
  }

  private constructor(private readonly real: Model) {
    this.model = new Model(real.game, real.settings);
    this.keys = new ViewKeys(this.model);
    this.realKeys = new ViewKeys(real);
    this.words = new Int32Array(real.codec.width);
    this.realWords = new Int32Array(real.codec.width);
  }

  /** Starts beside a new game. Its number decides whose view is kept, and the twin's own luck. */
  begin(gameNumber: number): void {
    this.model.start();
    this.moves = [];
    this.shared = 0;
    this.viewer = gameNumber % this.model.scenes.length;
    this.die = dieFor(gameNumber);
    this.stretchOffset = this.die(STRETCHES_APART);
  }

  /** Matches the last of the real game's moves, which is committed. */
  follow(realMoves: readonly MoveEvent[]): Finding | undefined {
    const { model, real, words, realWords, viewer } = this;
    const last = realMoves.length - 1;
    if (!this.shadows(last) && !this.shadows(last + 1)) return undefined;
    this.realKeys.update();
    real.pack(realWords, 0);
    const hasMatched = this.shadows(last) && this.match(realMoves[last], this.shared < this.moves.length);
    if (hasMatched) model.pack(words, 0);
    if (!hasMatched || words.every((word, index) => word === realWords[index])) {
      model.load(realWords, 0);
      for (; this.shared < realMoves.length; this.shared++) this.moves[this.shared] = realMoves[this.shared];
      return undefined;
    }
    this.moves.push(model.event);
    model.commit();
    const [legal, realLegal] = [legalMoves(model), legalMoves(real)];
    if ([...movesOf(legal, viewer)].join() === [...movesOf(realLegal, viewer)].join()) return undefined;
    const detail = leakBetween(outlooksOf(real, realLegal), outlooksOf(model, legal));
    return detail === undefined ? undefined : { moves: [...realMoves], lookalike: [...this.moves], detail };
  }

  /** Plays those of two games' moves that are legal when their time comes, and compares where they end. */
  compare(moves: readonly MoveEvent[], lookalike: readonly MoveEvent[]): Finding | undefined {
    const { model } = this;
    const [first, second] = [moves, lookalike].map((events) => {
      model.start();
      const played = events.filter((event) => {
        const isLegal = this.attempt(() => model.playEvent(event));
        model.commit();
        return isLegal;
      });
      return { played, outlooks: outlooksOf(model, legalMoves(model)) };
    });
    const detail = leakBetween(first.outlooks, second.outlooks);
    return detail === undefined ? undefined : { moves: first.played, lookalike: second.played, detail };
  }

  private shadows(move: number): boolean {
    const stretch = Math.floor(move / STRETCH_MOVES);
    return stretch === 0 || stretch % STRETCHES_APART === this.stretchOffset;
  }

  /** Makes, and does not commit, a move after which the viewer sees what it sees in the real game. */
  private match(event: MoveEvent, isApart: boolean): boolean {
    const { model } = this;
    const choices = model.legalChoices().filter(({ offer }) => offer.seat === event.seat);
    const looksAlike = (): boolean => {
      this.keys.update();
      return this.keys.matches(this.realKeys, this.viewer);
    };
    const triesAtRandom = (tries: number): boolean => {
      const play = (): boolean => {
        playWithChance(model, choices[this.die(choices.length)], this.die);
        return looksAlike();
      };
      for (let left = tries; left > 0 && choices.length > 0; left--) if (this.attempt(play)) return true;
      return false;
    };
    if (triesAtRandom(TRIES_BEFORE_COPYING)) return true;
    return (
      isApart && (this.attempt(() => model.playEvent(event) && looksAlike()) || triesAtRandom(TRIES_AFTER_COPYING))
    );
  }

  /** Undoes a move unless it is completed and `play` is content with it. */
  private attempt(play: () => boolean): boolean {
    let isKept = false;
    const fault = faultOf(() => {
      isKept = play();
      this.model.table.expectPackable();
    });
    if (isKept && !fault) return true;
    this.model.revert();
    return false;
  }
}
