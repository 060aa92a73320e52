import type { AnyStateNode } from 'xstate';
import { Chart } from '../../chart/chart.ts';
import type { StateInfo, TransitionInfo } from '../../chart/wiring.ts';
import type { Game } from '../../spec/game.ts';

/** A state of a statechart, with its transitions' targets looked up. */
export interface State {
  readonly node: AnyStateNode;
  readonly info: StateInfo;
  readonly parent: State | undefined;
  /** Of regions that are alike but for their seat, only the first. */
  children: State[];
  /** Its key, and those of the regions that it stands for. */
  readonly keys: string[];
  readonly transitions: (TransitionInfo & { readonly to: State[] })[];
}

export function isWithin(state: State | undefined, outer: State): boolean {
  return state !== undefined && (state === outer || isWithin(state.parent, outer));
}

/** A state and all that lie within it, outermost first. */
export function statesIn(state: State): State[] {
  return [state, ...state.children.flatMap(statesIn)];
}

export function actionsOn({ node }: State, when: 'entry' | 'exit'): string[] {
  return node[when].map((action) => (typeof action === 'string' ? action : (action as { type: string }).type));
}

/** The root state of a game. */
export function outlineOf(game: Game): State {
  const { wiring } = Chart.of(game);
  const { chart } = game.machine;
  const byNode = new Map<AnyStateNode, State>();
  const grow = (node: AnyStateNode, parent: State | undefined): State => {
    // The wiring lists states in the order of this walk.
    const state: State = {
      node,
      info: wiring.states[byNode.size],
      parent,
      children: [],
      keys: [node.key],
      transitions: [],
    };
    byNode.set(node, state);
    state.children = Object.values(node.states).map((child) => grow(child, state));
    return state;
  };
  const root = grow(chart.root, undefined);
  const targetOf = (source: AnyStateNode, target: string): State => {
    const from = target.startsWith('.') ? source : source.parent;
    const id = target.startsWith('#') ? target : `#${from?.id}.${target.replace(/^\./, '')}`;
    return byNode.get(source.parent?.states[target] ?? chart.getStateNodeById(id)) as State;
  };
  for (const { node, info, transitions } of byNode.values()) {
    for (const own of wiring.transitions.filter(({ source }) => source === info))
      transitions.push({ ...own, to: own.targets.map((target) => targetOf(node, target)) });
  }
  for (const state of byNode.values()) if (state.node.type === 'parallel') mergeTwins(state, root);
  return root;
}

function mergeTwins(parallel: State, root: State): void {
  const isAimedInto = (region: State): boolean =>
    statesIn(root).some(
      (state) =>
        !isWithin(state, region) && state.transitions.some(({ to }) => to.some((end) => isWithin(end, region))),
    );
  const firsts = new Map<unknown, State>();
  for (const region of parallel.children) {
    const shape = region.info.meta.seat === undefined || isAimedInto(region) ? region : shapeOf(region);
    if (firsts.has(shape)) firsts.get(shape)?.keys.push(region.node.key);
    else firsts.set(shape, region);
  }
  parallel.children = [...firsts.values()];
}

/** All that a diagram shows of a region, but for its name. */
function shapeOf(region: State): string {
  const inside = statesIn(region);
  return JSON.stringify(
    inside.map((state) => [
      state === region || [state.keys, inside.indexOf(state.parent as State)],
      state.node.type,
      state.node.config.initial,
      actionsOn(state, 'entry'),
      actionsOn(state, 'exit'),
      state.transitions.map(({ trigger, guard, actions, meta, to }) => [
        [trigger, guard, actions, meta.under],
        to.map((end) => (inside.includes(end) ? inside.indexOf(end) : end.node.id)),
      ]),
    ]),
  );
}
