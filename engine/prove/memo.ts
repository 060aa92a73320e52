import type { Knowledge, Variable } from './facts.ts';
import type { Focus } from './focus.ts';
import { Ids } from './ids.ts';
import type { OpenTable } from './open-table.ts';

/** One way in which a rule ends. */
export interface Outcome {
  readonly value: unknown;
  readonly knowledge: Knowledge;
  /** Undefined for a guard that was too large to follow. */
  readonly answers: readonly number[] | undefined;
}

interface Footprint {
  /** Every variable that the rule has read or written in any run so far. */
  readonly touched: Set<Variable>;
  /** Their knowledge is of the touched variables alone. */
  readonly outcomes: Map<string, readonly Outcome[]>;
}

/**
 * What each of a game's rules did, kept across claims. A rule does the same again wherever the variables that it
 * touches are as they were, whatever else is known.
 */
export class Memo {
  readonly ids = new Ids();
  /** The guards that have too many cases to follow. */
  readonly largeGuards = new Set<string>();
  private readonly footprints = new Map<string, Footprint>();

  constructor(private readonly table: OpenTable) {}

  recall(rule: string, move: string, focus: Focus, knowledge: Knowledge): Outcome[] | undefined {
    const footprint = this.footprints.get(rule);
    if (!footprint) return undefined;
    const { key, places } = this.viewOf(footprint, focus, knowledge);
    const outcomes = footprint.outcomes.get(key) ?? footprint.outcomes.get(`${key} ${move}`);
    return outcomes?.map((outcome) => {
      const after = [...knowledge];
      for (const [index, place] of places.entries()) after[place] = outcome.knowledge[index];
      return { ...outcome, knowledge: after };
    });
  }

  /** Keeps the outcomes of the rule that has just run. `move` is undefined if it did not read the move. */
  keep(rule: string, move: string | undefined, focus: Focus, knowledge: Knowledge, outcomes: readonly Outcome[]): void {
    const footprint = this.footprints.get(rule) ?? { touched: new Set(), outcomes: new Map() };
    this.footprints.set(rule, footprint);
    for (const variable of this.table.facts.touched()) footprint.touched.add(variable);
    const { key, places } = this.viewOf(footprint, focus, knowledge);
    footprint.outcomes.set(
      move === undefined ? key : `${key} ${move}`,
      outcomes.map((outcome) => ({ ...outcome, knowledge: places.map((place) => outcome.knowledge[place]) })),
    );
  }

  /** Which of the tracked variables a rule touches, and a key for everything that could make it act otherwise. */
  private viewOf({ touched }: Footprint, focus: Focus, knowledge: Knowledge): { key: string; places: number[] } {
    const { guarded, diary } = this.table;
    const places: number[] = [];
    let key = `${focus.keepsChanges} `;
    for (const [place, variable] of focus.tracked.entries()) {
      if (!touched.has(variable)) continue;
      places.push(place);
      key += `${variable.id}=${knowledge[place]};`;
    }
    for (const counter of guarded) if (touched.has(counter)) key += `!${counter.id}`;
    for (const traveller of diary.travellers.values()) key += `>${traveller.id}`;
    return { key, places };
  }
}
