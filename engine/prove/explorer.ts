import { type Course, FIRST_PLACE, type Place, type Rule } from './course.ts';
import type { Knowledge } from './facts.ts';
import type { Focus } from './focus.ts';
import { Memo, type Outcome } from './memo.ts';
import { CASES_PER_GUARD, type Obligation } from './obligations.ts';
import type { Move, OpenTable } from './open-table.ts';

/** One rule that a move ran, and the answers that its reads were given. */
export interface Leg extends Pick<Outcome, 'answers'> {
  readonly rule: Rule;
  readonly move: Move;
  /** The move's own transition is over. */
  readonly isSettling: boolean;
  readonly earlier: Leg | undefined;
}

/** A way through a move whose last leg may break the claim. */
export interface Failure extends Obligation {
  readonly leg: Leg;
}

/** Some knowledge, with a number that equal knowledge shares. */
interface Known {
  readonly knowledge: Knowledge;
  readonly known: number;
}

interface Visit extends Known, Pick<Leg, 'move' | 'isSettling' | 'earlier'> {
  readonly place: Place;
}

/** The distinct ways in which a rule ends, unless one is in doubt on a table that the premises allow. */
type Outcomes = readonly (Outcome & Known)[] | typeof FAILS;

const FAILS = 'fails';

/** Follows one type of move through every case, rule by rule, and merges the cases that its focus cannot tell apart. */
export class Explorer {
  /** What the rules did that depended on the claim or on the premises. */
  private readonly judged: Memo;
  /** The visits from which the claim is safe, in whatever phase the move began. */
  private readonly safe = new Set<string>();
  private dependsOnPhase = false;

  constructor(
    private readonly table: OpenTable,
    private readonly course: Course,
    private readonly memo: Memo,
    readonly focus: Focus,
  ) {
    this.judged = new Memo(table);
  }

  /** A way in which the move may break the claim, or undefined if there is surely none. */
  findFailure(obligation: Obligation): Failure | undefined {
    const { table, course, focus } = this;
    const { ids } = this.memo;
    const { type, seat } = obligation.offer;
    const seen = new Set<string>();
    // What has been known at each cut. A visit that knows more than one of these has nothing to add.
    const cuts = new Map<string, Knowledge[]>();
    const ruledOut = new Map<number, boolean>();
    const start = { place: FIRST_PLACE, move: { type, seat }, isSettling: false, earlier: undefined };
    const waiting: Visit[] = [this.numbered({ ...start, knowledge: focus.begin() })];
    table.phases.before = obligation.phase;
    this.dependsOnPhase = false;
    // Depth first, so that a focus which is too blunt meets its failure before its cases multiply.
    for (let visit = waiting.pop(); visit; visit = waiting.pop()) {
      const { place, move, isSettling, earlier, knowledge } = visit;
      if (place.kind === 'refused') continue;
      table.move = isSettling || place.kind === 'cut' ? focus.remnantOf(move) : move;
      const moveKey = ids.keyOf([type, table.move.seat, table.move.choice, table.move.outcome]);
      if (place.kind === 'cut') {
        const cut = `${place.phase.index} ${moveKey}`;
        const others = cuts.get(cut) ?? [];
        table.cases.spend(others.length);
        if (others.some((other) => focus.covers(other, knowledge))) continue;
        cuts.set(cut, [...others, knowledge]);
        if (this.isRuledOut(visit, ruledOut)) continue;
        waiting.push({ ...visit, place: course.flowchart.start(place.phase), isSettling: true });
        continue;
      }
      const where = place.kind === 'loop' ? [place.action, place.seat, place.left] : place;
      const key = `${isSettling ? '' : obligation.phase.index} ${ids.keyOf(where)} ${moveKey} ${visit.known}`;
      if (seen.has(key) || this.safe.has(key)) continue;
      seen.add(key);
      // Counted as a case, so that a move with endless states runs out of its allowance.
      table.cases.spend();
      for (const rule of course.rulesAt(place, obligation)) {
        const outcomes = this.outcomesOf(rule, visit, moveKey);
        if (outcomes === FAILS) return { ...obligation, leg: { rule, move, isSettling, earlier, answers: [] } };
        for (const { value, answers, knowledge, known } of outcomes.toReversed()) {
          const leg = { rule, move, isSettling, answers, earlier };
          for (const next of course.after(place, value, move, obligation).reverse())
            waiting.push({ place: next.place, move: next.move, isSettling, knowledge, known, earlier: leg });
        }
      }
    }
    if (!this.dependsOnPhase) for (const key of seen) this.safe.add(key);
    return undefined;
  }

  /** Whether a premise is false of every table that a visit could have begun on. */
  private isRuledOut({ knowledge, known }: Visit, earlier: Map<number, boolean>): boolean {
    const { table, focus } = this;
    if (!earlier.has(known)) {
      focus.load(knowledge);
      table.hasReadFirstPhase = false;
      earlier.set(known, focus.contradictsOne());
      this.dependsOnPhase ||= table.hasReadFirstPhase && earlier.get(known) === true;
    }
    return earlier.get(known) as boolean;
  }

  private outcomesOf(rule: Rule, visit: Visit, moveKey: string): Outcomes {
    const { table, memo, focus } = this;
    const { knowledge, known, place } = visit;
    const recalled = memo.recall(rule.key, moveKey, focus, knowledge) ?? this.recallJudged(rule, moveKey, knowledge);
    if (recalled) return recalled.map((outcome) => this.numbered(outcome));
    if (place.kind !== 'guard') return this.run(rule, visit, moveKey);
    // A guard changes nothing, so one with too many cases can be taken to go both ways.
    const isLarge = memo.largeGuards.has(rule.key);
    const outcomes = isLarge ? undefined : table.cases.within(CASES_PER_GUARD, () => this.run(rule, visit, moveKey));
    if (outcomes) return outcomes;
    memo.largeGuards.add(rule.key);
    return [true, false].map((value) => ({ value, knowledge, known, answers: undefined }));
  }

  private recallJudged({ key }: Rule, moveKey: string, knowledge: Knowledge): Outcome[] | undefined {
    const { judged, focus } = this;
    const inAnyPhase = judged.recall(key, moveKey, focus, knowledge);
    const inThisPhase = inAnyPhase ? undefined : judged.recall(this.inThisPhase(key), moveKey, focus, knowledge);
    this.dependsOnPhase ||= inThisPhase !== undefined;
    return inAnyPhase ?? inThisPhase;
  }

  private inThisPhase(key: string): string {
    return `${this.table.phases.before.index}: ${key}`;
  }

  private run(rule: Rule, { knowledge, place }: Visit, moveKey: string): Outcomes {
    const { table, focus, judged, memo } = this;
    const distinct = new Map<string, Outcome & Known>();
    let isJudged = place.kind === 'rest';
    focus.load(knowledge);
    table.hasReadMove = table.hasReadFirstPhase = false;
    const fails = table.cases.some(rule.run, (ending) => {
      isJudged ||= ending.kind === 'doubt';
      if (ending.kind !== 'answer') return ending.kind === 'doubt' && focus.allowsCase(rule.premise);
      const outcome = this.numbered({ value: ending.value, knowledge: focus.save() });
      const key = `${outcome.known} ${memo.ids.keyOf(ending.value)}`;
      if (!distinct.has(key)) distinct.set(key, { ...outcome, answers: [...table.cases.answers] });
      return false;
    });
    if (fails) return FAILS;
    const outcomes = this.widest([...distinct.values()]);
    this.dependsOnPhase ||= table.hasReadFirstPhase;
    const key = table.hasReadFirstPhase ? this.inThisPhase(rule.key) : rule.key;
    (isJudged ? judged : memo).keep(key, table.hasReadMove ? moveKey : undefined, focus, knowledge, outcomes);
    return outcomes;
  }

  /** Leaves out each outcome that knows more than another with the same answer. */
  private widest<Kept extends Outcome>(outcomes: readonly Kept[]): Kept[] {
    const { focus, memo } = this;
    const byValue = new Map<string, Kept[]>();
    for (const outcome of outcomes) {
      const key = memo.ids.keyOf(outcome.value);
      const kept = byValue.get(key) ?? [];
      if (kept.some(({ knowledge }) => focus.covers(knowledge, outcome.knowledge))) continue;
      byValue.set(key, [...kept.filter(({ knowledge }) => !focus.covers(outcome.knowledge, knowledge)), outcome]);
    }
    return [...byValue.values()].flat();
  }

  private numbered<Holder extends { knowledge: Knowledge }>(holder: Holder): Holder & Known {
    return Object.assign(holder, { known: this.memo.ids.of(holder.knowledge.join()) });
  }
}
