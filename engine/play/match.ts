import type { AnyMachineSnapshot } from 'xstate';
import type { TransitionInfo } from '../chart/wiring.ts';
import type { MoveEvent } from '../model/playhouse.ts';
import { Referee, type WeightedEvent } from '../model/referee.ts';
import type { Settings } from '../model/settings.ts';
import { choiceKey, nameChoice } from '../position/hearing.ts';
import { Narrator, type Telling } from '../replay/narrator.ts';
import { respell } from '../replay/replay.ts';
import { formatResult } from '../report/story.ts';
import type { Game } from '../spec/game.ts';
import { faultOf } from '../table/faults.ts';

/** A choice that the game offers, before chance has its say. */
export interface Option {
  readonly move: MoveEvent;
  readonly outcomes: readonly WeightedEvent[];
  readonly isLegal: boolean;
}

/** One position of a match, and what has been worked out about it. */
interface Frame {
  readonly snapshot: AnyMachineSnapshot;
  /** The transitions of the move that led here. */
  readonly transitions: readonly TransitionInfo[];
  readonly tellings: Map<string, Telling>;
  /** Why that move could not be completed. */
  readonly fault?: string;
  options?: Option[];
}

/** A game in progress on the plain XState machine. `at` counts the moves made, from 0 to `length`. */
export class Match {
  readonly referee: Referee;
  readonly seats: readonly string[];
  readonly moves: MoveEvent[] = [];
  private readonly frames: Frame[];

  constructor(
    readonly game: Game,
    readonly settings: Settings,
  ) {
    this.referee = new Referee(game, settings);
    this.seats = this.referee.table.pack.seatNames;
    this.frames = [{ snapshot: this.referee.start(), transitions: [], tellings: new Map() }];
  }

  get length(): number {
    return this.moves.length;
  }

  /** Takes these as its moves, up to the first that is not legal. */
  follow(moves: readonly MoveEvent[]): this {
    const parting = this.moves.findIndex((move, index) => move !== moves[index]);
    if (parting >= 0) this.moves.length = parting;
    this.frames.length = this.length + 1;
    for (const move of moves.slice(this.length)) if (!this.play(move)) break;
    return this;
  }

  /** Makes one more move, if it is legal. */
  play(typed: MoveEvent): boolean {
    const { referee } = this;
    let { snapshot, fault } = this.frames[this.length];
    if (fault) return false;
    const move = referee.isLegal(referee.show(snapshot), typed) ? typed : respell(typed, referee.legalEvents(snapshot));
    if (!move) return false;
    fault = faultOf(() => {
      snapshot = referee.play(snapshot, move);
    })?.message;
    this.moves.push(move);
    this.frames.push({ snapshot, fault, transitions: referee.transitions, tellings: new Map() });
    return true;
  }

  snapshot(at: number): AnyMachineSnapshot {
    return this.frames[at].snapshot;
  }

  /** The referee, with this position laid out. */
  show(at: number): Referee {
    this.referee.show(this.snapshot(at));
    return this.referee;
  }

  /** The settings of a game that starts here. */
  startingAt(at: number): Settings {
    return { ...this.settings, from: this.show(at).position };
  }

  transitionsTo(at: number): readonly TransitionInfo[] {
    return this.frames[at].transitions;
  }

  options(at: number): readonly Option[] {
    const frame = this.frames[at];
    frame.options ??= frame.fault ? [] : this.listOptions(frame.snapshot);
    return frame.options;
  }

  legalOptions(at: number): Option[] {
    return this.options(at).filter(({ isLegal }) => isLegal);
  }

  optionFor(at: number, move: MoveEvent): Option | undefined {
    return this.options(at).find((option) => choiceKey(option.move) === choiceKey(move));
  }

  /** Why play stops here, if it does. */
  ending(at: number): string | undefined {
    const { fault } = this.frames[at];
    if (fault) return `The rules break down. ${fault}`;
    const { result } = this.show(at);
    if (result) return formatResult(result, this.seats);
    return this.legalOptions(at).length === 0 ? 'The game is stuck: nobody can move.' : undefined;
  }

  /** An option in the players' words, which never say what chance will bring. */
  name(at: number, { move, isLegal }: Option): string {
    const isTold = isLegal && !this.game.machine.moves[move.type].chance;
    return isTold ? this.describe(at, move) : nameChoice(this.seats, move);
  }

  describe(at: number, move: MoveEvent): string {
    return new Narrator(this.referee).describe(this.snapshot(at), move);
  }

  /** The move that led here, as a seat or the referee saw it. */
  telling(at: number, viewer: number | undefined, namesRulings = false): Telling {
    const { tellings } = this.frames[at];
    const key = `${viewer} ${namesRulings}`;
    const telling =
      tellings.get(key) ??
      new Narrator(this.referee, viewer).play(this.snapshot(at - 1), this.moves[at - 1], namesRulings).telling;
    tellings.set(key, telling);
    return telling;
  }

  private listOptions(snapshot: AnyMachineSnapshot): Option[] {
    const byChoice = new Map<string, WeightedEvent[]>();
    for (const offered of this.referee.offeredEvents(snapshot)) {
      const key = choiceKey(offered.event);
      byChoice.set(key, [...(byChoice.get(key) ?? []), offered]);
    }
    return [...byChoice.values()].map((outcomes) => {
      const { outcome, ...move } = outcomes[0].event;
      return { move, outcomes, isLegal: this.referee.isLegal(snapshot, outcomes[0].event) };
    });
  }
}
