import type { AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import { Chart } from '../chart/chart.ts';
import { bindCall, type Call } from '../chart/decision-tree.ts';
import { microsteps, SETTLE } from '../chart/macrostep.ts';
import type { Phase } from '../chart/phases.ts';
import type { Game } from '../spec/game.ts';

/** A point in the course of a move. */
export type Point =
  | { readonly kind: 'guard'; readonly call: Call; next(answer: boolean): Point }
  | { readonly kind: 'action'; readonly call: Call; readonly next: Point }
  /** All that is left is to run the `always` transitions of this phase, so cases that come here can merge. */
  | { readonly kind: 'cut'; readonly phase: Phase }
  | { readonly kind: 'rest'; readonly phase: Phase }
  | { readonly kind: 'refused' }
  /** `done` events follow each other too long for there to be a cut. */
  | { readonly kind: 'lost' };

type MoveStart = { readonly type: string; readonly seat?: number };

/** One run of XState with scripted answers, which is stopped after some rounds of transitions. */
interface Take {
  readonly seat: number | undefined;
  /** Guards past these are answered no. */
  readonly answers: boolean[];
  readonly calls: { readonly kind: 'guard' | 'action'; readonly call: Call }[];
  readonly sinceAction: Map<string, boolean>;
  asked: number;
  roundsLeft: number;
  hasTaken: boolean;
}

const MAX_ROUNDS = 20;

/** XState's decisions, as in a chart's trees, but cut after each round of transitions so that loops close. */
export class Flowchart {
  private readonly chart: Chart;
  private readonly machine: AnyStateMachine;
  private readonly starts = new Map<string, Point>();
  private take!: Take;

  constructor(game: Game) {
    this.chart = Chart.of(game);
    this.machine = this.chart.wiring.machineFor(() => ({}), {
      offers: () => true,
      isUnderway: () => this.mayGoOn(),
      guard: (name, me) => this.answer(bindCall(game.machine.guards, name, me, this.take.seat)),
      act: (name, me) => {
        this.take.calls.push({ kind: 'action', call: bindCall(game.machine.actions, name, me, this.take.seat) });
        this.take.sinceAction.clear();
        return {};
      },
      took: () => {
        this.take.hasTaken = true;
      },
    });
  }

  /** Where a move begins, or with no move, where the `always` transitions of a phase do. */
  start(phase: Phase, event: MoveStart = SETTLE): Point {
    const key = `${phase.index} ${event.seat} ${event.type}`;
    const point =
      this.starts.get(key) ?? this.unfold(this.machine.resolveState({ value: phase.value, context: {} }), event, []);
    this.starts.set(key, point);
    return point;
  }

  /** The point just after these answers. Beyond it every no is known, and each yes is unfolded when asked for. */
  private unfold(from: AnyMachineSnapshot, event: MoveStart, given: readonly boolean[]): Point {
    let point: Point | undefined;
    for (let rounds = 1; !point; rounds++) point = this.run(from, event, given, rounds);
    let { asked } = this.take;
    const { answers, calls } = this.take;
    for (const { kind, call } of calls.toReversed()) {
      if (kind === 'action') point = { kind, call, next: point };
      else if (asked === given.length) break;
      else {
        const earlier = --asked;
        const no: Point = point;
        let yes: Point | undefined;
        const unfoldYes = (): Point => (yes ??= this.unfold(from, event, [...answers.slice(0, earlier), true]));
        point = { kind, call, next: (answer) => (answer ? unfoldYes() : no) };
      }
    }
    return point;
  }

  /** Gives undefined if XState still had events queued when it was stopped, since a cut there would lose them. */
  private run(
    from: AnyMachineSnapshot,
    event: MoveStart,
    given: readonly boolean[],
    rounds: number,
  ): Point | undefined {
    this.take = {
      seat: event.seat,
      answers: [...given],
      calls: [],
      sinceAction: new Map(),
      asked: 0,
      roundsLeft: rounds,
      hasTaken: false,
    };
    if (event !== SETTLE && !from.can(event)) return { kind: 'refused' };
    const snapshots = microsteps(this.machine, from, event);
    const last = snapshots[snapshots.length - 1];
    const phase = this.chart.phases.of(last.value);
    if (this.take.roundsLeft > 0) return { kind: 'rest', phase };
    // A queued event that no transition takes shows as a microstep that changes nothing.
    if (last !== snapshots.at(-2)) return { kind: 'cut', phase };
    return rounds < MAX_ROUNDS ? undefined : { kind: 'lost' };
  }

  /** XState asks this only while it selects transitions, so a transition since it last asked ends a round. */
  private mayGoOn(): boolean {
    const { take } = this;
    if (take.hasTaken) take.roundsLeft--;
    take.hasTaken = false;
    return take.roundsLeft > 0;
  }

  private answer(call: Call): boolean {
    const { take } = this;
    const key = `${call.me} ${call.name}`;
    if (!take.sinceAction.has(key)) {
      take.calls.push({ kind: 'guard', call });
      take.answers[take.asked] ??= false;
      take.sinceAction.set(key, take.answers[take.asked++]);
    }
    return take.sinceAction.get(key) as boolean;
  }
}
