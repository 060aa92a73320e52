import { ask, type Call, perform } from '../chart/decision-tree.ts';
import type { Phase } from '../chart/phases.ts';
import { Listing } from '../model/offers.ts';
import { loopOf } from '../spec/loops.ts';
import type { Options } from '../spec/options.ts';
import type { Knowledge } from './facts.ts';
import type { Flowchart, Point } from './flowchart.ts';
import type { Focus } from './focus.ts';
import { Ids } from './ids.ts';
import type { Obligation } from './obligations.ts';
import type { Move, OpenTable } from './open-table.ts';

/** The claim came out false, as against a rule that could not be followed. */
export const CLAIM_FAILS = 'the claim is false afterwards';

/** Where a move has got to. */
type Place =
  | Point
  | { readonly kind: 'choose' | 'chance' }
  | { readonly kind: 'loop'; readonly action: Point & { kind: 'action' }; readonly seat: number; left: unknown[] };

/** One piece of a game's code. Whatever it learns outside the focus is forgotten when it ends. */
export interface Rule {
  /** The same for rules that do the same. */
  readonly key: string;
  /** The action that it does or begins, if any. */
  readonly action?: string;
  run(): unknown;
}

/** One rule that a move ran, and the answers that its reads were given. */
export interface Leg {
  readonly rule: Rule;
  readonly move: Move;
  /** The move's own transition is over. */
  readonly isSettling: boolean;
  readonly answers: readonly number[];
  readonly earlier: Leg | undefined;
}

/** A way through a move whose last leg may break the claim. */
export interface Failure extends Obligation {
  readonly leg: Leg;
}

interface Visit extends Pick<Leg, 'move' | 'isSettling' | 'earlier'> {
  readonly place: Place;
  readonly knowledge: Knowledge;
  readonly known: string;
}

interface Outcome extends Pick<Visit, 'knowledge' | 'known'> {
  readonly value: unknown;
  readonly answers: readonly number[];
}

/** Follows one type of move through every case, rule by rule, and merges the cases that its focus cannot tell apart. */
export class Explorer {
  private readonly ids = new Ids();
  private readonly remembered = new Map<string, readonly Outcome[]>();
  /** The visits from which the claim is safe, in whatever phase the move began. */
  private readonly safe = new Set<string>();
  private dependsOnPhase = false;

  constructor(
    private readonly table: OpenTable,
    private readonly flowchart: Flowchart,
    private readonly goal: () => unknown,
    readonly focus: Focus,
  ) {}

  /** A way in which the move may break the claim, or undefined if there is surely none. */
  findFailure(obligation: Obligation): Failure | undefined {
    const { table, focus, ids } = this;
    const { type, seat } = obligation.offer;
    const seen = new Set<string>();
    const knowledge = focus.begin();
    const start = { place: { kind: 'choose' }, move: { type, seat }, isSettling: false, earlier: undefined } as const;
    const queue: Visit[] = [{ ...start, knowledge, known: knowledge.join(';') }];
    table.phases.before = obligation.phase;
    this.dependsOnPhase = false;
    for (const visit of queue) {
      const { place, move, isSettling, earlier } = visit;
      if (place.kind === 'refused') continue;
      if (place.kind === 'cut') {
        queue.push({ ...visit, place: this.flowchart.start(place.phase), isSettling: true });
        continue;
      }
      table.move = isSettling ? focus.remnantOf(move) : move;
      const moveKey = ids.keyOf([table.move.seat, table.move.choice, table.move.outcome]);
      const where = place.kind === 'loop' ? [place.action, place.seat, place.left] : place;
      const home = isSettling ? '' : obligation.phase.index;
      const key = `${home} ${ids.keyOf(where)} ${moveKey} ${visit.known}`;
      if (seen.has(key) || this.safe.has(key)) continue;
      seen.add(key);
      // Counted as a case, so that a move with endless states runs out of its allowance.
      table.cases.spend();
      const rule = this.ruleAt(place, obligation);
      const outcomes = this.outcomesOf(rule, visit, moveKey);
      if (!outcomes) return { ...obligation, leg: { rule, move, isSettling, earlier, answers: [] } };
      for (const { value, answers, knowledge, known } of outcomes) {
        const leg = { rule, move, isSettling, answers, earlier };
        for (const next of this.after(place, value, move, obligation))
          queue.push({ move, isSettling, knowledge, known, earlier: leg, ...next });
      }
    }
    if (!this.dependsOnPhase) for (const key of seen) this.safe.add(key);
    return undefined;
  }

  /** The distinct ways in which a rule ends, or undefined if one is in doubt and the premises allow it. */
  private outcomesOf(rule: Rule, { knowledge, known }: Visit, moveKey: string): readonly Outcome[] | undefined {
    const { table, focus, remembered, ids } = this;
    const forAnyMove = `${rule.key} ${known}`;
    const forThisMove = `${forAnyMove} ${moveKey}`;
    const forThisPhase = `${forThisMove} ${table.phases.before.index}`;
    const earlier = remembered.get(forAnyMove) ?? remembered.get(forThisMove) ?? remembered.get(forThisPhase);
    if (earlier) {
      this.dependsOnPhase ||= earlier === remembered.get(forThisPhase);
      return earlier;
    }
    const outcomes = new Map<string, Outcome>();
    focus.load(knowledge);
    table.hasReadMove = table.hasReadFirstPhase = false;
    const fails = table.cases.some(rule.run, (ending) => {
      if (ending.kind === 'doubt') return focus.allowsCase();
      if (ending.kind === 'fault') return false;
      const saved = focus.save();
      const outcome = { value: ending.value, knowledge: saved, known: saved.join(';') };
      const key = `${ids.keyOf(ending.value)} ${outcome.known}`;
      if (!outcomes.has(key)) outcomes.set(key, { ...outcome, answers: [...table.cases.answers] });
      return false;
    });
    if (fails) return undefined;
    const list = [...outcomes.values()];
    this.dependsOnPhase ||= table.hasReadFirstPhase;
    remembered.set(table.hasReadFirstPhase ? forThisPhase : table.hasReadMove ? forThisMove : forAnyMove, list);
    return list;
  }

  private ruleAt(place: Place, { offer }: Obligation): Rule {
    const { table } = this;
    const { cases, scenes, lock } = table;
    const ruleOf = (key: string, run: () => unknown): Rule => ({
      key,
      run() {
        lock.writable = lock.isListing = false;
        try {
          return run();
        } finally {
          lock.writable = lock.isListing = false;
        }
      },
    });
    const moverScene = (): never => scenes[offer.seat ?? table.inTurn()] as never;
    switch (place.kind) {
      case 'choose':
        return ruleOf(`choose ${offer.seat}`, () =>
          offer.mover && offer.mover(table) !== offer.seat ? [] : this.list(offer.choose?.(moverScene())),
        );
      case 'chance':
        return ruleOf(`chance ${offer.seat}`, () => this.list(offer.chance?.(moverScene())));
      case 'guard':
        return ruleOf(`ask ${place.call.me} ${place.call.name}`, () => ask(table, place.call));
      case 'action':
        return {
          ...ruleOf(`do ${place.call.me} ${place.call.name}`, () => this.begin(place.call)),
          action: place.call.name,
        };
      case 'loop': {
        const { action, seat, left } = place;
        return ruleOf(`loop ${seat} ${action.call.name} ${this.ids.keyOf(left[0])}`, () => {
          lock.writable = true;
          return loopOf(action.call.run)?.turn(scenes[seat], left[0]);
        });
      }
      case 'rest':
        return ruleOf(`judge ${place.phase.index}`, () => this.judge(place.phase));
      default:
        return ruleOf('lost', () => cases.doubt('the statechart raises done events without end'));
    }
  }

  private after(
    place: Place,
    value: unknown,
    move: Move,
    { phase }: Obligation,
  ): (Partial<Visit> & { place: Place })[] {
    const loopOn = (action: Point & { kind: 'action' }, seat: number, left: unknown[]): { place: Place }[] => [
      { place: left.length > 0 ? { kind: 'loop', action, seat, left } : action.next },
    ];
    switch (place.kind) {
      case 'choose':
        return (value as unknown[]).map((choice) => ({ place: CHANCE, move: { ...move, choice } }));
      case 'chance': {
        const start = this.flowchart.start(phase, { type: move.type, seat: move.seat });
        return (value as unknown[]).map((outcome) => ({ place: start, move: { ...move, outcome } }));
      }
      case 'guard':
        return [{ place: place.next(value as boolean) }];
      case 'action':
        return loopOn(place, ...(value as [number, unknown[]]));
      case 'loop':
        return loopOn(place.action, place.seat, value ? place.left : place.left.slice(1));
      default:
        return [];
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

  private judge(phase: Phase): void {
    const { table } = this;
    table.phases.now = phase;
    // A case that meets the claim is of no further interest.
    table.cases.insist(table.watchingClaim(this.goal) !== true);
    table.cases.doubt(CLAIM_FAILS);
  }
}

const CHANCE = { kind: 'chance' } as const;
