import type { AnyStateNode, StateValue } from 'xstate';
import { InputError, unknownName } from '../spec/errors.ts';
import { fold } from './names.ts';

/** Past this many ways in which play could stand, none is tried. */
const MAX_CANDIDATES = 2000;

const childrenOf = (node: AnyStateNode): AnyStateNode[] => Object.values(node.states);
const descendantsOf = (node: AnyStateNode): AnyStateNode[] =>
  childrenOf(node).flatMap((child) => [child, ...descendantsOf(child)]);
const isWithin = (node: AnyStateNode | undefined, ancestor: AnyStateNode): boolean =>
  node !== undefined && (node === ancestor || isWithin(node.parent, ancestor));

/** The states that a path such as `P1.fighting` could mean. It may skip any of the states around the last. */
function statesFitting(root: AnyStateNode, path: string): AnyStateNode[] {
  const states = descendantsOf(root);
  const whole = states.filter((state) => state.path.join('.') === path);
  if (whole.length > 0) return whole;
  const fits = (keys: readonly string[], rest: string): boolean =>
    rest === '' ||
    keys.some((key, index) => rest.startsWith(key) && fits(keys.slice(index + 1), rest.slice(key.length)));
  const typed = fold(path);
  return states.filter(({ key, path: keys }) => {
    const last = fold(key);
    return typed.endsWith(last) && fits(keys.slice(0, -1).map(fold), typed.slice(0, typed.length - last.length));
  });
}

/** The shortest path that means this state alone. */
export function nameOfState(state: AnyStateNode): string {
  const paths = state.path.map((_, index) => state.path.slice(-1 - index).join('.'));
  const isOwn = (path: string): boolean => {
    const fitting = statesFitting(state.machine.root, path);
    return fitting.length === 1 && fitting[0] === state;
  };
  return paths.find(isOwn) ?? state.path.join('.');
}

export function stateNamed(root: AnyStateNode, path: string): AnyStateNode {
  const fitting = statesFitting(root, path);
  if (fitting.length === 1) return fitting[0];
  if (fitting.length > 1)
    throw new InputError(`The state ${JSON.stringify(path)} could be ${fitting.map(nameOfState).join(' or ')}.`);
  const leaves = descendantsOf(root).filter((state) => childrenOf(state).length === 0);
  throw unknownName('state', path, leaves.map(nameOfState));
}

/** The paths in what a file gives as its `state`: a text, a list or a mapping. */
export function pathsIn(state: unknown): string[] {
  if (state === undefined || state === null) return [];
  if (Array.isArray(state)) return state.flatMap(pathsIn);
  if (typeof state !== 'object')
    return String(state)
      .split(/[,;]/)
      .map((path) => path.trim())
      .filter(Boolean);
  return Object.entries(state).flatMap(([key, inner]) => {
    const paths = pathsIn(inner);
    return paths.length > 0 ? paths.map((path) => `${key}.${path}`) : [key];
  });
}

/** A state value as a file gives it, such as `P1.fighting, P2.flipping`. */
export function describeState(root: AnyStateNode, value: StateValue): string {
  return pathsIn(value)
    .map((path) => nameOfState(stateNamed(root, path)))
    .join(', ');
}

/** Every state value in which the `named` states are active, and the `resumed` ones too where nothing named differs. */
export function valuesWith(
  node: AnyStateNode,
  named: readonly AnyStateNode[],
  resumed: readonly AnyStateNode[],
): StateValue[] {
  const children = childrenOf(node);
  if (children.length === 0) return [{}];
  if (node.type === 'parallel') {
    let values: object[] = [{}];
    for (const child of children) {
      const inner = valuesWith(child, named, resumed);
      if (values.length * inner.length > MAX_CANDIDATES)
        throw new InputError(`Say where play stands in ${nameOfState(child)} and the regions beside it, with "state".`);
      values = values.flatMap((value) => inner.map((own) => ({ ...value, [child.key]: own })));
    }
    return values as StateValue[];
  }
  const holding = (states: readonly AnyStateNode[]): AnyStateNode[] =>
    children.filter((child) => states.some((state) => isWithin(state, child)));
  if (holding(named).length > 1)
    throw new InputError(`Play cannot stand in both ${holding(named).map(nameOfState).join(' and ')}.`);
  const open = children.filter(({ type }) => type !== 'final' || node.parent !== undefined);
  const chosen = [holding(named), holding(resumed)].find(({ length }) => length > 0) ?? open;
  return chosen.flatMap((child) =>
    childrenOf(child).length === 0
      ? [child.key]
      : valuesWith(child, named, resumed).map((inner): StateValue => ({ [child.key]: inner })),
  );
}
