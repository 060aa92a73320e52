import { SpecError } from '../spec/errors.ts';
import type { Game } from '../spec/game.ts';
import { compileTree } from './compile.ts';
import { ask, type Branch, type Decision, type DecisionTree, perform, type Stage } from './decision-tree.ts';
import { SETTLE } from './macrostep.ts';
import { type Phase, Phases } from './phases.ts';
import { Recorder } from './recorder.ts';
import { Wiring } from './wiring.ts';

/** V8 takes about as long to optimise a compiled tree as this many walks would save. */
const WALKS_BEFORE_COMPILING = 50_000;
const charts = new WeakMap<Game, Chart>();

/** A game's statechart and XState's decisions so far. They hold for every reading, dial and kind of table. */
export class Chart {
  readonly wiring: Wiring;
  readonly phases: Phases;
  readonly opening: DecisionTree;
  private readonly recorder: Recorder;
  private readonly trees = new Map<string, DecisionTree>();

  static of(game: Game): Chart {
    const chart = charts.get(game) ?? new Chart(game);
    charts.set(game, chart);
    return chart;
  }

  private constructor(game: Game) {
    this.wiring = new Wiring(game);
    this.phases = new Phases(game.machine.chart.root, this.wiring.states);
    this.recorder = new Recorder(game, this.wiring, this.phases);
    this.opening = this.plant(undefined, { type: 'xstate.init' });
    for (const type of Object.keys(game.machine.moves)) {
      if (!this.wiring.transitions.some(({ isMove, trigger }) => isMove && trigger === type)) {
        throw new SpecError(`${game.id}: the game lists the move ${type}, but the statechart never handles it.`, [
          type,
        ]);
      }
    }
  }

  /** The tree for a move, or undefined if no active state handles it for that seat. */
  treeFor(phase: Phase, type: string, seat: number | undefined): DecisionTree | undefined {
    const isHandled = this.wiring.transitions.some(
      ({ isMove, trigger, source }) =>
        isMove && trigger === type && phase.active.includes(source) && (source.seat ?? seat) === seat,
    );
    return isHandled && phase.ending === undefined ? this.cached(phase, { type, seat }) : undefined;
  }

  /** The tree that runs any `always` transitions that are due in a phase. */
  settling(phase: Phase): DecisionTree {
    return this.cached(phase, SETTLE);
  }

  private cached(phase: Phase, event: DecisionTree['event']): DecisionTree {
    const key = `${phase.index} ${event.seat} ${event.type}`;
    const tree = this.trees.get(key) ?? this.plant(phase, event);
    this.trees.set(key, tree);
    return tree;
  }

  private plant(phase: Phase | undefined, event: DecisionTree['event']): DecisionTree {
    const root: Branch = { parent: undefined, node: undefined };
    const tree: DecisionTree = {
      phase,
      event,
      root,
      patience: WALKS_BEFORE_COMPILING,
      run: (stage, askOnly) => this.walk(tree, root, stage, askOnly),
    };
    return tree;
  }

  private walk(tree: DecisionTree, from: Branch, stage: Stage, askOnly: boolean): Decision {
    if (--tree.patience === 0) {
      tree.patience = WALKS_BEFORE_COMPILING;
      tree.run = compileTree(tree, (...rest) => this.walk(tree, ...rest));
    }
    let branch = from;
    for (let { node } = branch; node; { node } = branch) {
      if (node.kind === 'end') return node.decision;
      if (node.kind === 'legal' && askOnly) return true;
      if (node.kind === 'action') perform(stage, node.call);
      if (node.kind === 'guard') branch = ask(stage, node.call) ? node.yes : node.no;
      else branch = node.next;
    }
    return this.recorder.finish(tree, branch, stage, askOnly);
  }
}
