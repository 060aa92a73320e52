import type { AnyStateNode, StateValue } from 'xstate';
import { SpecError } from '../spec/errors.ts';
import type { StateInfo } from './wiring.ts';

/** One set of active states. Its index depends on the statechart alone, so it is the same in every process. */
export class Phase {
  private readonly keysBySeat: Map<string, boolean>[] = [];

  constructor(
    readonly index: number,
    readonly value: StateValue,
    /** The top-level final state, if the game is over. */
    readonly ending: string | undefined,
    readonly active: readonly StateInfo[],
    private readonly all: readonly StateInfo[],
  ) {}

  /** Whether a state with this key is active outside the regions of seats other than `seat`. */
  at(key: string, seat: number | undefined): boolean {
    const slot = (seat ?? -1) + 1;
    this.keysBySeat[slot] ??= new Map([
      ...this.all.map((state) => [state.key, false] as const),
      ...this.active
        .filter((state) => seat === undefined || (state.seat ?? seat) === seat)
        .map((state) => [state.key, true] as const),
    ]);
    const isActive = this.keysBySeat[slot].get(key);
    if (isActive === undefined)
      throw new SpecError(`A claim asks about the state ${key}, which the statechart does not have.`);
    return isActive;
  }
}

const childrenOf = (node: AnyStateNode): AnyStateNode[] => Object.values(node.states);

function countUnder(node: AnyStateNode): number {
  const counts = childrenOf(node).map(countUnder);
  if (counts.length === 0) return 1;
  return counts.reduce((total, count) => (node.type === 'parallel' ? total * count : total + count));
}

function indexUnder(node: AnyStateNode, value: StateValue | undefined): number {
  const values = typeof value === 'string' ? { [value]: {} } : (value ?? {});
  let index = 0;
  for (const child of childrenOf(node)) {
    if (node.type === 'parallel') index = index * countUnder(child) + indexUnder(child, values[child.key]);
    else if (child.key in values) return index + indexUnder(child, values[child.key]);
    else index += countUnder(child);
  }
  return index;
}

/** Gives the state value with this index, and lists its active states. */
function valueUnder(node: AnyStateNode, index: number, active: Set<string>): StateValue {
  active.add(node.path.join('.'));
  let rest = index;
  if (node.type === 'parallel') {
    const regions = childrenOf(node)
      .reverse()
      .map((child) => {
        const value = valueUnder(child, rest % countUnder(child), active);
        rest = Math.floor(rest / countUnder(child));
        return [child.key, value];
      });
    return Object.fromEntries(regions.reverse());
  }
  for (const child of childrenOf(node)) {
    if (rest < countUnder(child)) {
      const value = valueUnder(child, rest, active);
      return childrenOf(child).length === 0 ? child.key : { [child.key]: value };
    }
    rest -= countUnder(child);
  }
  return {};
}

/** Numbers the phases of a statechart. */
export class Phases {
  readonly count: number;
  private readonly known: Phase[] = [];

  constructor(
    private readonly root: AnyStateNode,
    private readonly states: readonly StateInfo[],
  ) {
    this.count = countUnder(root);
  }

  get(index: number): Phase {
    return this.known[index] ?? this.build(index);
  }

  /** The phase with this state value, which must be whole, as in a snapshot. */
  of(value: StateValue): Phase {
    return this.get(indexUnder(this.root, value));
  }

  private build(index: number): Phase {
    const paths = new Set<string>();
    const value = valueUnder(this.root, index, paths);
    const isOver = this.root.machine.resolveState({ value, context: {} }).status === 'done';
    const ending = typeof value === 'string' ? value : 'finished';
    const active = this.states.filter(({ path }) => paths.has(path));
    this.known[index] = new Phase(index, value, isOver ? ending : undefined, active, this.states);
    return this.known[index];
  }
}
