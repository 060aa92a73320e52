import type { Ending } from './cases.ts';
import { type Knowledge, Variable } from './facts.ts';
import { DROPPED, type Move, type OpenTable } from './open-table.ts';
import type { Premise } from './statements.ts';
import { OpenCardZone } from './zones/card-zone.ts';

/**
 * What a proof may attend to. It may keep the mover, choice or outcome past the move's own transition,
 * and the exact changes of its numbers.
 */
export type Detail = Variable | Premise | 'seat' | 'choice' | 'outcome' | 'changes';

/**
 * The details that a proof attends to. Whatever else a rule learns is forgotten when it ends, which merges cases.
 * Any focus is sound, since to forget only lets in more tables.
 */
export class Focus {
  readonly tracked: readonly Variable[];
  readonly premises: readonly Premise[];
  readonly keepsChanges: boolean;

  constructor(
    private readonly table: OpenTable,
    readonly details: readonly Detail[],
  ) {
    const variables = details.filter((detail) => detail instanceof Variable);
    this.tracked = [...new Set([...table.diary.travellers.values(), ...variables])].sort(
      (left, right) => left.id - right.id,
    );
    this.keepsChanges = details.includes('changes');
    this.premises = details.filter((detail) => typeof detail === 'object' && 'allows' in detail);
  }

  /** Puts the premises' limits in force, and gives what is known as a move begins. */
  begin(): Knowledge {
    for (const zone of this.table.layouts.now.zones)
      if (zone instanceof OpenCardZone) zone.kinds.initial = zone.kinds.unknown;
    for (const { limits = [] } of this.premises) for (const [zone, kinds] of limits) zone.kinds.initial &= kinds;
    return this.tracked.map((variable) => variable.numberOf(variable.initial));
  }

  load(knowledge: Knowledge): void {
    this.table.facts.load(this.tracked, knowledge);
  }

  save(): Knowledge {
    return this.tracked.map((variable) => variable.numberOf(this.keepsChanges ? variable.known : variable.roughly()));
  }

  covers(wide: Knowledge, narrow: Knowledge): boolean {
    return this.tracked.every((variable, place) => variable.covers(wide[place], narrow[place]));
  }

  /** What is kept of a move once its own transition is over. */
  remnantOf({ type, seat, choice, outcome }: Move): Move {
    return {
      type,
      seat: this.kept('seat', seat),
      choice: this.kept('choice', choice),
      outcome: this.kept('outcome', outcome),
    };
  }

  /** Whether the current case may hold a table of which every premise is true. */
  allowsCase(likeliest?: Premise): boolean {
    const { premises } = this;
    // One alone usually rules a case out, which is far quicker to find.
    if (likeliest && premises.includes(likeliest) && !this.allowedBy([likeliest])) return false;
    return !this.contradictsOne() && (premises.length < 2 || this.allowedBy(premises));
  }

  contradictsOne(): boolean {
    return this.premises.some((premise) => !this.allowedBy([premise]));
  }

  private allowedBy([first, ...rest]: readonly Premise[]): boolean {
    return !first || this.table.cases.some(first.allows, (ending) => !rulesOut(ending) && this.allowedBy(rest));
  }

  private kept<Value>(part: Detail, value: Value): Value {
    return value === undefined || this.details.includes(part) ? value : (DROPPED as Value);
  }
}

function rulesOut(ending: Ending): boolean {
  return ending.kind === 'answer' && ending.value === false;
}
