import type { Ending } from './cases.ts';
import { type Knowledge, Variable } from './facts.ts';
import { DROPPED, type Move, type OpenTable } from './open-table.ts';
import type { Premise } from './statements.ts';
import { OpenCardZone } from './zones/card-zone.ts';

/** What a proof may attend to. It may keep the mover, choice or outcome past the move's own transition. */
export type Detail = Variable | Premise | 'seat' | 'choice' | 'outcome';

/**
 * The details that a proof attends to. Whatever else a rule learns is forgotten when it ends, which merges cases.
 * Any focus is sound, since to forget only lets in more tables.
 */
export class Focus {
  readonly tracked: readonly Variable[];
  readonly premises: readonly Premise[];

  constructor(
    private readonly table: OpenTable,
    readonly details: readonly Detail[],
  ) {
    this.tracked = [...table.diary.travellers.values(), ...details.filter((detail) => detail instanceof Variable)];
    this.premises = details.filter((detail) => typeof detail === 'object' && 'allows' in detail);
  }

  /** Puts the premises' limits in force, and gives what is known as a move begins. */
  begin(): Knowledge {
    for (const zone of this.table.layouts.now.zones)
      if (zone instanceof OpenCardZone) zone.kinds.initial = zone.kinds.unknown;
    for (const { limits = [] } of this.premises) for (const [zone, kinds] of limits) zone.kinds.initial &= kinds;
    return this.tracked.map(({ initial }) => initial);
  }

  load(knowledge: Knowledge): void {
    this.table.facts.load(this.tracked, knowledge);
  }

  save(): Knowledge {
    return this.tracked.map(({ known }) => known);
  }

  /** What is kept of a move once its own transition is over. */
  remnantOf({ type, seat, choice, outcome }: Move): Move {
    const kept = <Value>(part: Detail, value: Value): Value =>
      value === undefined || this.details.includes(part) ? value : (DROPPED as Value);
    return { type, seat: kept('seat', seat), choice: kept('choice', choice), outcome: kept('outcome', outcome) };
  }

  /** Whether the current case may hold a table of which every premise is true. */
  allowsCase(): boolean {
    const { premises } = this;
    const allowedBy = ({ allows }: Premise, andThen: () => boolean): boolean =>
      this.table.cases.some(allows, (ending) => !rulesOut(ending) && andThen());
    const allowedFrom = (index: number): boolean =>
      index === premises.length || allowedBy(premises[index], () => allowedFrom(index + 1));
    // One alone usually rules a case out, which is far quicker to find.
    return premises.every((premise) => allowedBy(premise, () => true)) && (premises.length < 2 || allowedFrom(0));
  }
}

function rulesOut(ending: Ending): boolean {
  return ending.kind === 'answer' && ending.value === false;
}
