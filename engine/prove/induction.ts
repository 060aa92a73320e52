import type { Playhouse } from '../model/playhouse.ts';
import { breathe, type Control } from '../search/control.ts';
import { withoutRandomness } from '../search/repeatable.ts';
import { Explorer, type Failure } from './explorer.ts';
import { Flowchart } from './flowchart.ts';
import { type Detail, Focus } from './focus.ts';
import { listObligations, type Obligation } from './obligations.ts';
import { OpenTable } from './open-table.ts';
import { type Evidence, fewest, retrace } from './refine.ts';
import { atRest, goalOf, type Premise, premisesOf } from './statements.ts';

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
  private readonly obligations: readonly Obligation[] | undefined;
  private readonly premises: readonly Premise[];

  /** The house shows the start of the game. */
  constructor(house: Playhouse) {
    const table = new OpenTable(house);
    const claims = Object.entries(house.game.invariants.claims);
    this.table = table;
    this.flowchart = new Flowchart(house.game);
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
    const goal = goalOf(table, claim);
    const relevant = obligations.filter(
      ({ offer }) => claim.kind !== 'step' || (claim.move ?? offer.type) === offer.type,
    );
    const premises = this.premises
      .filter((premise) => premise.claim === undefined || assumable.has(premise.claim))
      .sort((left, right) => Number(right.claim === id) - Number(left.claim === id));
    const limit = this.casesRun + maxCases;
    const explorers = new Map<string, Explorer>();
    const refocus = (type: string, details: readonly Detail[]): unknown =>
      explorers.set(type, new Explorer(table, this.flowchart, goal, new Focus(table, details)));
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
        withoutRandomness(() => this.discharge(obligation, explorer, premises)),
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
  private discharge(obligation: Obligation, explorer: Explorer, premises: Premise[]): true | Detail[] | Attempt {
    const { table } = this;
    const failure = explorer.findFailure(obligation);
    if (!failure) return true;
    const kept = [...explorer.focus.details];
    const travellers = new Set<Detail>(table.diary.travellers.values());
    const others: Detail[] = [...premises, 'seat', 'choice', 'outcome', ...table.facts.variables];
    const evidence = retrace(table, failure, others);
    if (evidence) {
      // The zones that the proof has needed so far are the likeliest subjects of a helper claim.
      const about = retrace(table, failure, kept)?.about ?? [];
      return { kind: 'failed', failure, evidence: about.length > 0 ? { ...evidence, about } : evidence };
    }
    const candidates = [...new Set([...table.readByClaim, ...others])].filter(
      (detail) => !kept.includes(detail) && !travellers.has(detail),
    );
    const added = fewest(kept, candidates, (details) => !retrace(table, failure, details));
    return added.length > 0 ? [...kept, ...added] : { kind: 'too-large', obligation };
  }
}
