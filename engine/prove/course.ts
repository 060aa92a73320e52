import { ask, type Call, perform } from '../chart/decision-tree.ts';
import type { Phase } from '../chart/phases.ts';
import { Listing } from '../model/offers.ts';
import { loopOf } from '../spec/loops.ts';
import type { Options } from '../spec/options.ts';
import type { Flowchart, Point } from './flowchart.ts';
import type { Ids } from './ids.ts';
import type { Obligation } from './obligations.ts';
import type { Move, OpenTable } from './open-table.ts';
import type { Premise } from './statements.ts';

/** The claim came out false, as against a rule that could not be followed. */
export const CLAIM_FAILS = 'the claim is false afterwards';

type ActionPoint = Point & { kind: 'action' };

/** Where a move has got to. */
export type Place =
  | Point
  | { readonly kind: 'choose' | 'chance' }
  | { readonly kind: 'loop'; readonly action: ActionPoint; readonly seat: number; readonly left: readonly unknown[] };

/** One piece of a game's code. Whatever it learns outside the focus is forgotten when it ends. */
export interface Rule {
  /** The same for rules that do the same. */
  readonly key: string;
  /** The action that it does or begins, if any. */
  readonly action?: string;
  /** For a part of the claim, the same part as it stood before the move. */
  readonly premise?: Premise;
  run(): unknown;
}

export const FIRST_PLACE: Place = { kind: 'choose' };
const CHANCE: Place = { kind: 'chance' };

/** The course of a move as a chain of rules: its choices, its outcomes, the statechart's calls, and then the claim. */
export class Course {
  private readonly rules = new Map<Place, Rule[]>();

  constructor(
    private readonly table: OpenTable,
    readonly flowchart: Flowchart,
    private readonly ids: Ids,
    private readonly goals: readonly (() => unknown)[],
    private readonly ownPremises: readonly Premise[],
  ) {}

  /** The rule that runs at a place. Where the move comes to rest there is one for each part of the claim. */
  rulesAt(place: Place, obligation: Obligation): Rule[] {
    const known = this.rules.get(place);
    if (known) return known;
    const rules = place.kind === 'rest' ? this.judgesAt(place.phase) : [this.ruleAt(place, obligation)];
    const locked = rules.map((rule) => ({ ...rule, run: () => this.lockAfter(rule) }));
    if (place.kind === 'guard' || place.kind === 'action' || place.kind === 'rest') this.rules.set(place, locked);
    return locked;
  }

  /** Where a move goes on, given what the rule at a place answered. */
  after(place: Place, value: unknown, move: Move, { phase }: Obligation): { place: Place; move: Move }[] {
    switch (place.kind) {
      case 'choose':
        return (value as unknown[]).map((choice) => ({ place: CHANCE, move: { ...move, choice } }));
      case 'chance': {
        const start = this.flowchart.start(phase, { type: move.type, seat: move.seat });
        return (value as unknown[]).map((outcome) => ({ place: start, move: { ...move, outcome } }));
      }
      case 'guard':
        return [{ place: place.next(value as boolean), move }];
      case 'action':
        return [{ place: loopOn(place, ...(value as [number, unknown[]])), move }];
      case 'loop':
        return [{ place: loopOn(place.action, place.seat, place.left.slice(1)), move }];
      default:
        return [];
    }
  }

  private lockAfter(rule: Rule): unknown {
    const { lock } = this.table;
    try {
      return rule.run();
    } finally {
      lock.writable = lock.isListing = false;
    }
  }

  private judgesAt(phase: Phase): Rule[] {
    return this.goals.map((goal, part) => ({
      key: `judge ${phase.index} ${part}`,
      premise: this.ownPremises[part],
      run: () => this.judge(goal, phase),
    }));
  }

  private ruleAt(place: Place, { offer }: Obligation): Rule {
    const { table } = this;
    const { type, seat, mover, choose, chance } = offer;
    const moverScene = (): never => table.scenes[seat ?? table.inTurn()] as never;
    switch (place.kind) {
      case 'choose':
        return {
          key: `choose ${seat} ${type}`,
          run: () => (mover && mover(table) !== seat ? [] : this.list(choose?.(moverScene()))),
        };
      case 'chance':
        return { key: `chance ${seat} ${type}`, run: () => this.list(chance?.(moverScene())) };
      case 'guard':
        return { key: `ask ${place.call.me} ${place.call.name}`, run: () => ask(table, place.call) };
      case 'action':
        return {
          key: `do ${place.call.me} ${place.call.name}`,
          action: place.call.name,
          run: () => this.begin(place.call),
        };
      case 'loop':
        return {
          key: `loop ${place.seat} ${this.ids.keyOf(place.left[0])} ${place.action.call.name}`,
          run: () => this.turn(place.action.call, place.seat, place.left[0]),
        };
      default:
        return { key: 'lost', run: () => table.cases.doubt('the statechart raises done events without end') };
    }
  }

  private list(options: Options<unknown> | undefined): unknown[] {
    if (!options) return [undefined];
    const listing = new Listing();
    this.table.lock.isListing = true;
    options.listInto(listing);
    return listing.values.slice(0, listing.size);
  }

  /** Does an action. Of one made with `forEach` it only gives the seat and the items. */
  private begin(call: Call): [number, readonly unknown[]] {
    const { table } = this;
    const loop = loopOf(call.run);
    table.did.get(call.name)?.note(true);
    if (!loop) {
      perform(table, call);
      return [0, []];
    }
    const seat = call.me === 'turn' ? table.inTurn() : call.me;
    return [seat, [...loop.items(table.scenes[seat])]];
  }

  private turn({ run }: Call, seat: number, item: unknown): void {
    this.table.lock.writable = true;
    loopOf(run)?.act(this.table.scenes[seat], item);
  }

  private judge(goal: () => unknown, phase: Phase): void {
    const { table } = this;
    table.phases.now = phase;
    // A case that meets the claim is of no further interest.
    table.cases.insist(table.watchingClaim(goal) !== true);
    table.cases.doubt(CLAIM_FAILS);
  }
}

function loopOn(action: ActionPoint, seat: number, left: readonly unknown[]): Place {
  return left.length > 0 ? { kind: 'loop', action, seat, left } : action.next;
}
