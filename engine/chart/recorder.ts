import type { AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import type { Game } from '../spec/game.ts';
import {
  ask,
  type Branch,
  bindCall,
  type Call,
  type Decision,
  type DecisionNode,
  type DecisionTree,
  perform,
  type Stage,
} from './decision-tree.ts';
import { withOwnErrors } from './guard-errors.ts';
import { firstSnapshot, nextSnapshot, noteTransition, SETTLE } from './macrostep.ts';
import type { Phases } from './phases.ts';
import type { TransitionInfo, Wiring } from './wiring.ts';

/** One run of XState down a tree. */
interface Take {
  readonly tree: DecisionTree;
  readonly stage: Stage;
  /** The branches that play has already come down, last first. Their actions are not done again. */
  readonly replayed: Branch[];
  /** Guards' answers since the last action. */
  readonly answers: Map<string, boolean>;
  readonly transitions: TransitionInfo[];
  readonly actions: Set<string>;
  branch: Branch;
}

/** Grows decision trees by letting XState finish a move whose path is not yet known. */
export class Recorder {
  private readonly machine: AnyStateMachine;
  private readonly snapshots: AnyMachineSnapshot[] = [];
  private take!: Take;

  constructor(
    game: Game,
    wiring: Wiring,
    private readonly phases: Phases,
  ) {
    this.machine = wiring.machineFor(() => ({}), {
      offers: () => true,
      isUnderway: () => true,
      guard: (name, me) => this.recordGuard(bindCall(game.machine.guards, name, me, this.take.tree.event.seat)),
      act: (name, me) => {
        this.recordAction(bindCall(game.machine.actions, name, me, this.take.tree.event.seat));
        return {};
      },
      took: (transition) => noteTransition(this.take.transitions, wiring.transitions[transition]),
    });
  }

  /** Carries on from `reached`, up to which the stage has already been played. */
  finish(tree: DecisionTree, reached: Branch, stage: Stage, askOnly: boolean): Decision {
    const replayed: Branch[] = [];
    for (let branch = reached; branch.parent; branch = branch.parent) replayed.push(branch);
    const take: Take = {
      tree,
      stage,
      replayed,
      answers: new Map(),
      transitions: [],
      actions: new Set(),
      branch: tree.root,
    };
    this.take = take;
    let after: AnyMachineSnapshot;
    if (tree.phase) {
      this.snapshots[tree.phase.index] ??= this.machine.resolveState({ value: tree.phase.value, context: {} });
      const before = this.snapshots[tree.phase.index];
      if (tree.event !== SETTLE && !withOwnErrors(() => before.can(tree.event)))
        return this.grow(() => ({ kind: 'end', decision: false })).decision;
      const legal = this.grow((parent) => ({ kind: 'legal', next: { parent, node: undefined } }));
      if (askOnly) return true;
      take.branch = replayed.pop() ?? legal.next;
      after = nextSnapshot(this.machine, before, tree.event);
    } else {
      after = firstSnapshot(this.machine);
    }
    const arrival = {
      phase: this.phases.of(after.value),
      transitions: take.transitions,
      actions: take.actions,
      countedBy: undefined,
    };
    return this.grow(() => ({ kind: 'end', decision: arrival })).decision;
  }

  private recordGuard(call: Call): boolean {
    const { take } = this;
    const key = `${call.me} ${call.name}`;
    const remembered = take.answers.get(key);
    if (remembered !== undefined) return remembered;
    const { yes, no } = this.grow((parent) => ({
      kind: 'guard',
      call,
      yes: { parent, node: undefined },
      no: { parent, node: undefined },
    }));
    take.branch = take.replayed.pop() ?? (ask(take.stage, call) ? yes : no);
    take.answers.set(key, take.branch === yes);
    return take.branch === yes;
  }

  private recordAction(call: Call): void {
    const { take } = this;
    const { next } = this.grow((parent) => ({ kind: 'action', call, next: { parent, node: undefined } }));
    if (!take.replayed.pop()) perform(take.stage, call);
    take.branch = next;
    take.answers.clear();
    take.actions.add(call.name);
  }

  /** The node at the current branch. Given the same answers, XState always does the same thing next. */
  private grow<Node extends DecisionNode>(make: (parent: Branch) => Node): Node {
    const { branch } = this.take;
    branch.node ??= make(branch);
    return branch.node as Node;
  }
}
