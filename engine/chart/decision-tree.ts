import type { AnyTypes } from '../spec/game.ts';
import type { Scene } from '../spec/scene.ts';
import type { Phase } from './phases.ts';
import type { Me, TransitionInfo } from './wiring.ts';

/** What guards and actions run on. */
export interface Stage {
  readonly scenes: readonly Scene<AnyTypes>[];
  /** Open only while an action runs. */
  readonly lock: { writable: boolean };
  /** The seat in turn, or in a game without turns, the mover. */
  inTurn(): number;
}

/** A named guard or action, bound to a seat. */
export interface Call {
  readonly name: string;
  readonly me: number | 'turn';
  /** Undefined for a ruling that stands as a guard. */
  readonly run: ((scene: Scene<AnyTypes>) => unknown) | undefined;
}

/** Where a move comes to rest, and how it got there. */
export interface Arrival {
  readonly phase: Phase;
  readonly transitions: readonly TransitionInfo[];
  readonly actions: ReadonlySet<string>;
  /** The last coverage that counted it. */
  countedBy: object | undefined;
}

/** What walking a tree gives: an arrival, or whether the move is legal if it was refused or only asked about. */
export type Decision = Arrival | boolean;

export type DecisionNode =
  | { readonly kind: 'guard'; readonly call: Call; readonly yes: Branch; readonly no: Branch }
  | { readonly kind: 'action'; readonly call: Call; readonly next: Branch }
  | { readonly kind: 'legal'; readonly next: Branch }
  | { readonly kind: 'end'; readonly decision: Arrival | false };

/** A place in a tree. It has no node until real play first comes this way. */
export interface Branch {
  readonly parent: Branch | undefined;
  node: DecisionNode | undefined;
}

/** What XState decided for one move by one seat in one phase. */
export interface DecisionTree {
  /** Undefined for the tree that sets the game up. */
  readonly phase: Phase | undefined;
  readonly event: { readonly type: string; readonly seat?: number };
  readonly root: Branch;
  /** Walks left before the tree is worth compiling again. */
  patience: number;
  run(stage: Stage, askOnly: boolean): Decision;
}

export function bindCall(
  rules: Readonly<Record<string, Call['run']>>,
  name: string,
  me: Me,
  mover: number | undefined,
): Call {
  return {
    name,
    me: me === 'mover' ? (mover ?? 'turn') : me,
    run: Object.hasOwn(rules, name) ? rules[name] : undefined,
  };
}

export function ask(stage: Stage, { name, me, run }: Call): boolean {
  const scene = stage.scenes[me === 'turn' ? stage.inTurn() : me];
  return Boolean(run ? run(scene) : scene.rules[name]());
}

export function perform(stage: Stage, { me, run }: Call): void {
  const scene = stage.scenes[me === 'turn' ? stage.inTurn() : me];
  stage.lock.writable = true;
  run?.(scene);
  stage.lock.writable = false;
}
