import type { Model } from '../model/model.ts';
import type { MoveEvent } from '../model/playhouse.ts';
import { type Die, pickChoice, playWithChance } from '../model/random-play.ts';
import { StateSet } from '../search/state-set.ts';
import { faultOf } from '../table/faults.ts';
import {
  CAN_ALWAYS_FINISH,
  type ClaimInfo,
  ENDLESS_PLAY,
  EVERY_GAME_ENDS,
  NO_STUCK_STATE,
  SECRETS_KEPT,
} from './claims.ts';
import { canFinishFromHere } from './doom.ts';
import { DOOMED, type Finding, LOOPS, STUCK } from './evidence.ts';
import { Judge } from './judge.ts';
import { Twin } from './secrets/twin.ts';

/** A sampled game is cut off after this many moves. */
export const MAX_MOVES = 20_000;

/** One game played on the fast path, and where it first triggered each claim. */
export interface Playout {
  readonly moves: readonly MoveEvent[];
  readonly findings: ReadonlyMap<string, Finding>;
  /** The claims that it left open, by being cut off. */
  readonly undecided: readonly string[];
}

/** Plays whole games under a judge's eye. */
export class Player {
  private readonly judge: Judge;
  private watchesLoops: boolean;
  private readonly words: Int32Array;
  /** Present if `secrets-kept` is to be checked. */
  readonly twin: Twin | undefined;
  private readonly closed = new Set<string>();
  private moves: MoveEvent[] = [];
  private findings = new Map<string, Finding>();
  /** The states of this game, numbered by how many moves led to them. */
  private readonly positions: StateSet;

  constructor(
    private readonly model: Model,
    claims: readonly ClaimInfo[],
  ) {
    this.judge = new Judge(model, claims);
    this.watchesLoops = claims.some(({ id }) => id === EVERY_GAME_ENDS || id === ENDLESS_PLAY);
    this.words = new Int32Array(model.codec.width);
    this.positions = new StateSet(model.codec.width);
    this.twin = claims.some(({ id }) => id === SECRETS_KEPT) ? Twin.of(model) : undefined;
  }

  /** Stops looking for a claim that has been decided. */
  close(claim: string): void {
    this.judge.close(claim);
    this.closed.add(claim);
    if (claim === EVERY_GAME_ENDS || claim === ENDLESS_PLAY) this.watchesLoops = false;
  }

  /** Plays a game in which every move is drawn from the legal ones. */
  playRandom(die: Die, gameNumber = 0): Playout {
    const { model } = this;
    const twin = this.closed.has(SECRETS_KEPT) ? undefined : this.twin;
    twin?.begin(gameNumber);
    let goesOn = this.begin();
    while (goesOn && this.moves.length < MAX_MOVES) {
      const choices = model.legalChoices();
      if (choices.length === 0) break;
      goesOn = this.attempt(() => {
        playWithChance(model, pickChoice(choices, die), die);
        return true;
      });
      const leak = goesOn && !this.findings.has(SECRETS_KEPT) && twin?.follow(this.moves);
      if (leak) this.findings.set(SECRETS_KEPT, leak);
    }
    return this.end(goesOn, true);
  }

  /** Plays those of some moves that are legal when their time comes. */
  playThese(moves: readonly MoveEvent[], asksIfDoomed: boolean): Playout {
    let goesOn = this.begin();
    for (const event of moves) goesOn &&= this.attempt(() => this.model.playEvent(event));
    return this.end(goesOn, asksIfDoomed);
  }

  private begin(): boolean {
    this.moves = [];
    this.findings = new Map();
    this.positions.clear();
    this.model.start();
    return this.arrive();
  }

  private attempt(move: () => boolean): boolean {
    let wasLegal = true;
    const fault = faultOf(() => {
      wasLegal = move();
      this.model.table.expectPackable();
    });
    if (!wasLegal) return true;
    this.moves.push(this.model.event);
    if (fault) {
      this.note(fault.claim, fault.message);
      return false;
    }
    this.judge.step(this.note);
    this.model.commit();
    return this.arrive();
  }

  /** Judges the state reached, and says whether the game goes on. */
  private arrive(): boolean {
    this.judge.state(this.note);
    if (this.watchesLoops && !this.findings.has(ENDLESS_PLAY)) {
      this.model.pack(this.words, 0);
      const loopFrom = this.positions.add(this.words, 0);
      if (loopFrom < this.moves.length)
        for (const claim of [EVERY_GAME_ENDS, ENDLESS_PLAY]) this.note(claim, LOOPS, loopFrom);
    }
    return this.model.phase.ending === undefined;
  }

  private end(isUnfinished: boolean, asksIfDoomed: boolean): Playout {
    let undecided: string[] = [];
    if (isUnfinished && this.model.legalChoices().length === 0) {
      for (const claim of [NO_STUCK_STATE, CAN_ALWAYS_FINISH]) this.note(claim, STUCK);
    } else if (isUnfinished && asksIfDoomed) {
      const canFinish = canFinishFromHere(this.model);
      if (canFinish === false) this.note(CAN_ALWAYS_FINISH, DOOMED);
      undecided = canFinish === undefined ? [EVERY_GAME_ENDS, CAN_ALWAYS_FINISH] : [EVERY_GAME_ENDS];
    }
    return { moves: this.moves, findings: this.findings, undecided };
  }

  private readonly note = (claim: string, detail: string, loopFrom?: number): void => {
    if (!this.findings.has(claim)) this.findings.set(claim, { moves: [...this.moves], detail, loopFrom });
  };
}
