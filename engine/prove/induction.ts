import type { Playhouse } from '../model/playhouse.ts';
import { breathe, type Control } from '../search/control.ts';
import { withoutRandomness } from '../search/repeatable.ts';
import { Course } from './course.ts';
import { Explorer, type Failure } from './explorer.ts';
import { Variable } from './facts.ts';
import { Flowchart } from './flowchart.ts';
import { type Detail, Focus } from './focus.ts';
import { Memo } from './memo.ts';
import { listObligations, type Obligation } from './obligations.ts';
import { OpenTable } from './open-table.ts';
import { type Evidence, fewest, retrace } from './refine.ts';
import { atRest, goalsOf, type Premise, premisesOf } from './statements.ts';
import { OpenCounter } from './zones/counter.ts';
import { OpenMarker } from './zones/marker.ts';

const MOVE_PARTS = ['seat', 'choice', 'outcome'] as const;

/** How the step of one claim's induction came out. */
export type Attempt =
  | { readonly kind: 'kept'; readonly restsOn: readonly string[] }
  | { readonly kind: 'failed'; readonly failure: Failure; readonly evidence: Evidence }
  | { readonly kind: 'too-large'; readonly obligation: Obligation | undefined }
  | { readonly kind: 'interrupted' };

/** Shows that every move keeps a claim true, from any table that satisfies some others. */
export class Induction {
  private readonly table: OpenTable;
  private readonly flowchart: Flowchart;
  private readonly memo: Memo;
  private readonly obligations: readonly Obligation[] | undefined;
  private readonly premises: readonly Premise[];

  /** The house shows the start of the game. */
  constructor(house: Playhouse) {
    const table = new OpenTable(house);
    const claims = Object.entries(house.game.invariants.claims);
    this.table = table;
    this.flowchart = new Flowchart(house.game);
    this.memo = new Memo(table);
    this.obligations = listObligations(table, this.flowchart, house.phase);
    this.premises = [atRest(table, this.flowchart), ...claims.flatMap(([id, claim]) => premisesOf(table, id, claim))];
  }

  get casesRun(): number {
    return this.table.cases.spent;
  }

  async attempt(id: string, assumable: ReadonlySet<string>, maxCases: number, control: Control): Promise<Attempt> {
    const { table, obligations } = this;
    if (!obligations) return { kind: 'too-large', obligation: undefined };
    const claim = table.game.invariants.claims[id];
    const own = this.premises.filter((premise) => premise.claim === id);
    const course = new Course(table, this.flowchart, this.memo.ids, goalsOf(table, claim), own);
    const relevant = obligations.filter(
      ({ offer }) => claim.kind !== 'step' || (claim.move ?? offer.type) === offer.type,
    );
    const details = this.detailsFor(id, assumable);
    const limit = this.casesRun + maxCases;
    const explorers = new Map<string, Explorer>();
    const refocus = (type: string, kept: readonly Detail[]): unknown =>
      explorers.set(type, new Explorer(table, course, this.memo, new Focus(table, kept)));
    table.watch(claim.kind === 'always' || claim.kind === 'each-seat');
    for (const { offer } of relevant) refocus(offer.type, []);

    for (let index = 0; index < relevant.length; ) {
      const obligation = relevant[index];
      const { type } = obligation.offer;
      await breathe(control, () => `${id}, ${type}, ${this.casesRun} cases`);
      if (control.signal?.aborted) return { kind: 'interrupted' };
      const { watched } = table;
      const explorer = explorers.get(type) as Explorer;
      const result = table.cases.within(limit - this.casesRun, () =>
        withoutRandomness(() => this.discharge(obligation, explorer, details)),
      );
      if (result === undefined) return { kind: 'too-large', obligation };
      if (table.watched > watched) {
        // The claim reads something that the earlier moves were not watched for.
        for (const [other, { focus }] of explorers) refocus(other, focus.details);
        index = 0;
      } else if (result === true) index++;
      else if (Array.isArray(result)) refocus(type, result);
      else return result;
    }
    const used = [...explorers.values()].flatMap(({ focus }) => focus.premises.flatMap(({ claim }) => claim ?? []));
    return { kind: 'kept', restsOn: [...new Set(used)].filter((other) => other !== id) };
  }

  /** Gives true if the move keeps the claim, or else a sharper focus that removes the failure found, if one does. */
  private discharge(obligation: Obligation, explorer: Explorer, details: readonly Detail[]): true | Detail[] | Attempt {
    const { table } = this;
    const failure = explorer.findFailure(obligation);
    if (!failure) return true;
    const kept = [...explorer.focus.details];
    const evidence = retrace(table, failure, details);
    if (evidence) {
      // The zones that the claim reads, or that the proof has needed so far, are the likeliest subjects of a helper claim.
      const about = retrace(table, failure, [...kept, ...MOVE_PARTS, ...table.readByClaim])?.about ?? [];
      return { kind: 'failed', failure, evidence: about.length > 0 ? { ...evidence, about } : evidence };
    }
    const candidates = [...new Set([...table.likelyNeeded, ...details])].filter((detail) => !kept.includes(detail));
    const added = fewest(kept, candidates, (trial) => !retrace(table, failure, trial));
    const kin = added.flatMap((detail) => this.kinOf(detail));
    return added.length > 0 ? [...new Set([...kept, ...added, ...kin])] : { kind: 'too-large', obligation };
  }

  /** What a proof needs of one seat or square it will need of the others, and each failure costs a fresh start. */
  private kinOf(detail: Detail): Detail[] {
    const { table, premises } = this;
    if (detail instanceof Variable) return table.readByClaim.has(detail) ? table.kinOf(detail) : [];
    return typeof detail === 'string' ? [] : premises.filter(({ claim }) => claim === detail.claim);
  }

  /** All that the proof of a claim may attend to, with what is likeliest to matter and cheapest to track first. */
  private detailsFor(id: string, assumable: ReadonlySet<string>): Detail[] {
    const { facts, layouts } = this.table;
    const premises = this.premises.filter(({ claim }) => claim === undefined || assumable.has(claim));
    const own = premises.filter(({ claim }) => (claim ?? id) === id);
    const markers = layouts.now.zones.flatMap((zone) => (zone instanceof OpenMarker ? [zone.pick] : []));
    const counters = layouts.now.zones.flatMap((zone) => (zone instanceof OpenCounter ? [zone.amount] : []));
    counters.sort((left, right) => left.max - left.min - (right.max - right.min));
    return [
      ...new Set([...own, ...MOVE_PARTS, ...markers, 'changes' as const, ...counters, ...facts.variables, ...premises]),
    ];
  }
}
