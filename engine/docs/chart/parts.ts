import type { Label, Labeller } from './labels.ts';
import { isWithin, type State, statesIn } from './outline.ts';

/** A nested state with more transitions than this gets a diagram of its own. */
const MOST_INLINE = 3;

export interface Box {
  readonly id: string;
  readonly name: string;
  /** A `folded` state has its own diagram, and an `outside` one is in another. `any` stands for all that are drawn. */
  readonly kind: 'plain' | 'final' | 'nested' | 'parallel' | 'folded' | 'outside' | 'any';
  readonly labels: readonly Label[];
  readonly children: readonly Box[];
  readonly initial?: Box;
  /** The keys of the states in a folded one. */
  readonly hides?: readonly string[];
}

/** The transitions from one box to another. Those that leave a folded state are labelled in its own diagram. */
export interface Arrow {
  readonly from: Box;
  readonly to: Box;
  readonly labels: Label[];
}

/** As much of a statechart as one diagram shows. */
export interface Part {
  /** The keys that lead to it, which for the whole game are none. */
  readonly path: readonly string[];
  readonly frame: Box;
  /** The boxes that are no state within the frame. */
  readonly extras: readonly Box[];
  readonly arrows: readonly Arrow[];
}

const nameOf = ({ keys }: State): string => keys.join(', ');
const pathOf = (state: State): string[] => (state.parent ? [...pathOf(state.parent), nameOf(state)] : []);

function isFolded(state: State): boolean {
  const isLarge = statesIn(state).flatMap(({ transitions }) => transitions).length > MOST_INLINE;
  return isLarge && state.node.type === 'compound';
}

/** Splits a statechart into diagrams, outermost first. Each transition is labelled in exactly one of them. */
export function partsOf(root: State, labeller: Labeller): Part[] {
  return statesIn(root)
    .filter((state) => state === root || isFolded(state))
    .map((top) => partAt(top, labeller));
}

function partAt(top: State, labeller: Labeller): Part {
  const boxes = new Map<State, Box>();
  let count = 0;
  const bare = (name: string, kind: Box['kind']): Box => ({ id: `s${count++}`, name, kind, labels: [], children: [] });
  const draw = (state: State): Box => {
    if (state !== top && isFolded(state)) {
      const box = { ...bare(nameOf(state), 'folded'), hides: state.children.map(nameOf) };
      for (const hidden of statesIn(state)) boxes.set(hidden, box);
      return box;
    }
    const { type, config } = state.node;
    const children = state.children.map(draw);
    const kind = type === 'final' || type === 'parallel' ? type : children.length > 0 ? 'nested' : 'plain';
    const initial = children[state.children.findIndex(({ node }) => node.key === config.initial)];
    const box = { ...bare(nameOf(state), kind), labels: labeller.inside(state), children, initial };
    boxes.set(state, box);
    return box;
  };
  const frame = draw(top);
  const anywhere = bare('any state here', 'any');
  const exits = new Map<string, Box>();
  const arrows = new Map<string, Arrow>();
  for (const state of statesIn(top)) {
    const from = state === top ? anywhere : (boxes.get(state) as Box);
    for (const transition of state.transitions) {
      for (const target of transition.to) {
        const isInside = target !== top && isWithin(target, top);
        if (from.kind === 'folded' && (!isInside || boxes.get(target) === from)) continue;
        // Each box has its own stub for a state elsewhere, which keeps arrows short.
        const stub = `${from.id} ${target.node.id}`;
        if (!isInside && !exits.has(stub)) exits.set(stub, bare(nameOf(target), 'outside'));
        const to = (isInside ? boxes.get(target) : exits.get(stub)) as Box;
        const arrow = arrows.get(`${from.id} ${to.id}`) ?? { from, to, labels: [] };
        if (from.kind !== 'folded') arrow.labels.push(labeller.transition(state, transition));
        arrows.set(`${from.id} ${to.id}`, arrow);
      }
    }
  }
  const leavesAnywhere = top.transitions.some(({ to }) => to.length > 0);
  const extras = [...(leavesAnywhere ? [anywhere] : []), ...exits.values()];
  return { path: pathOf(top), frame, extras, arrows: [...arrows.values()] };
}
