import type { Model } from '../../model/model.ts';
import { breathe, type Control } from '../../search/control.ts';
import { withoutRandomness } from '../../search/repeatable.ts';
import { FULL, StateSet } from '../../search/state-set.ts';
import { faultOf } from '../../table/faults.ts';
import { hashLabel, mix, sum } from './hash.ts';
import { BLANK, lookOf, makeMove, optionsOf, realZones } from './observe.ts';

const STATE_LIMIT = 1_000_000;
const STATES_PER_SLICE = 1024;
const NOWHERE = -1;

/** A zone, move or ending, known by what it shows and how soon, since its name may change. */
class Role {
  private readonly firstDepths = new Map<number, number>();
  private settled: number | undefined;

  note(shown: number, depth: number): void {
    if (!this.firstDepths.has(shown)) this.firstDepths.set(shown, depth);
  }

  /** Ask only once the search is over. */
  get hash(): number {
    this.settled ??= sum([...this.firstDepths].map(([shown, depth]) => mix(shown, depth)));
    return this.settled;
  }
}

/** Numbered states in flat lists. Each entry is something that a state shows, or a move from it. */
class Graph {
  readonly starts: number[] = [0];
  readonly roles: Role[] = [];
  readonly shown: number[] = [];
  readonly targets: number[] = [];

  add(role: Role, shown: number, depth: number, target: number = NOWHERE): void {
    role.note(shown, depth);
    this.roles.push(role);
    this.shown.push(shown);
    this.targets.push(target);
  }

  /**
   * Colours each state by what it shows and where its moves lead, until no more states can be told apart.
   * States that play alike share a colour, so how many of them a spec keeps apart does not count.
   */
  fingerprint(): number {
    const { starts, targets } = this;
    const labels = this.shown.map((shown, entry) => mix(this.roles[entry].hash, shown));
    let colours = new Int32Array(starts.length - 1);
    for (let known = 0; ; ) {
      const before = colours;
      colours = before.map((colour, state) => {
        let total = 0;
        for (let entry = starts[state]; entry < starts[state + 1]; entry++)
          total = (total + mix(labels[entry], targets[entry] === NOWHERE ? 1 : before[targets[entry]])) | 0;
        return mix(colour, total);
      });
      const distinct = new Set(colours);
      if (distinct.size <= known) return mix(colours[0], sum(distinct));
      known = distinct.size;
    }
  }
}

export interface SearchedPlay {
  readonly hash: number;
  /** By type of move, a hash that does not depend on its name. */
  readonly moveRoles: ReadonlyMap<string, number>;
}

/** A hash of every game of a scope as players see it, or undefined if the search was cut short. */
export async function fingerprintSearch(model: Model, control: Control): Promise<SearchedPlay | undefined> {
  if (faultOf(() => withoutRandomness(() => model.start()))) return { hash: BLANK, moveRoles: new Map() };
  const zones = realZones(model).map((zone) => ({ zone, role: new Role() }));
  const moves = new Map<string, Role>();
  const endings = new Map<string, Role>();
  const roleOf = (roles: Map<string, Role>, name: string): Role =>
    roles.get(name) ?? (roles.set(name, new Role()).get(name) as Role);
  const graph = new Graph();
  const words = new Int32Array(model.codec.width);
  const states = new StateSet(words.length, control.maxStates ?? STATE_LIMIT);
  const depths = [0];
  let isFull = false;
  const reach = (depth: number): number => {
    model.pack(words, 0);
    const id = states.add(words, 0);
    isFull ||= id === FULL;
    if (id === depths.length) depths.push(depth);
    return id;
  };
  const visit = (id: number): void => {
    const depth = depths[id];
    model.load(states.wordsOf(id), states.offsetOf(id));
    for (const { zone, role } of zones) {
      const look = lookOf(zone);
      if (look !== BLANK) graph.add(role, look, depth);
    }
    const { result } = model;
    if (result) graph.add(roleOf(endings, result.ending), hashLabel(result.winners), depth);
    for (const option of optionsOf(model)) {
      for (const outcome of option.outcomes) {
        const target = faultOf(() => makeMove(model, option, outcome)) ? NOWHERE : reach(depth + 1);
        const shown = mix(mix(option.hash, outcome.hash), outcome.weight);
        graph.add(roleOf(moves, option.choice.offer.type), shown, depth, target);
        model.revert();
      }
    }
    graph.starts.push(graph.shown.length);
  };
  reach(0);
  for (let id = 0; id < states.size; ) {
    withoutRandomness(() => {
      for (const end = id + STATES_PER_SLICE; id < end && id < states.size; id++) visit(id);
    });
    await breathe(control, () => `fingerprint, ${states.size.toLocaleString('en')} states`);
    if (isFull || control.signal?.aborted) return undefined;
  }
  return { hash: graph.fingerprint(), moveRoles: new Map([...moves].map(([type, { hash }]) => [type, hash])) };
}
