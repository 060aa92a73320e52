import { notRepeatable } from '../search/repeatable.ts';
import { bitOf, type Mask } from './mask.ts';

/** How one case of a rule ended. */
export type Ending<Value = unknown> =
  | { readonly kind: 'answer'; readonly value: Value }
  /** Real play would stop here with an overflow or a spec error, so no state follows. */
  | { readonly kind: 'fault' }
  /** The rule did something that a proof cannot follow, so anything may be true. */
  | { readonly kind: 'doubt'; readonly reason: string };

const READS_PER_CASE = 20;
const MAX_READS = 100_000;

const IMPOSSIBLE = { kind: 'impossible' } as const;
const FAULT = { kind: 'fault' } as const;
const EXHAUSTED = { kind: 'exhausted' } as const;

type Signal = typeof IMPOSSIBLE | typeof EXHAUSTED | Exclude<Ending, { kind: 'answer' }>;

/** The answers that the reads of one run are given. */
interface Script {
  readonly answers: number[];
  /** By read, the next answer to try. Undefined in a script that is only being followed. */
  readonly untried: (number | undefined)[] | undefined;
  at: number;
}

/** What a case changes, so that the next one can start afresh. */
export interface Undoable {
  mark(): number;
  undoTo(mark: number): void;
}

/** Runs a rule on a table that is not known. Each read splits into cases, and the rule runs again for each. */
export class Cases {
  /** How many runs there have been. A run of many reads counts as several. */
  spent = 0;
  private limit = Number.POSITIVE_INFINITY;
  private script: Script = { answers: [], untried: undefined, at: 0 };
  /** Kept here as well as thrown, so that a rule which catches it gains nothing. */
  private raised: Signal | undefined = undefined;

  constructor(private readonly facts: Undoable) {}

  /** The answers that led to the current case. */
  get answers(): readonly number[] {
    return this.script.answers;
  }

  /** Splits on each whole number from `low` to `high` that is in the mask. Every read splits, if only one way. */
  split(low: number, high: number, mask?: Mask): number {
    const { script } = this;
    const { answers, untried } = script;
    const at = script.at++;
    if (at > MAX_READS) this.doubt('a rule may never stop reading the table');
    const isNew = at === answers.length;
    const answer = firstAllowed(isNew ? low : Math.max(low, answers[at]), high, mask);
    if (!isNew && answer !== answers[at] && untried) throw notRepeatable('a rule read the same table in two ways');
    if (answer === undefined || (!isNew && answer !== answers[at])) this.raise(IMPOSSIBLE);
    answers[at] = answer;
    if (untried) untried[at] = firstAllowed(answer + 1, high, mask);
    return answer;
  }

  either(canBeTrue: boolean, canBeFalse: boolean): boolean {
    return this.split(canBeFalse ? 0 : 1, canBeTrue ? 1 : 0) === 1;
  }

  /** Drops the case unless this is so: no table fits it, or an action could not be completed on one that does. */
  insist(isSo: boolean): void {
    if (!isSo) this.raise(IMPOSSIBLE);
  }

  fault(): never {
    this.raise(FAULT);
  }

  doubt(reason: string): never {
    this.raise({ kind: 'doubt', reason });
  }

  /** Runs a test on a card that may not be there. A fault gives undefined, since real play may never meet it. */
  supposing<Value>(test: () => Value): Value | undefined {
    try {
      return test();
    } catch (error) {
      if (error !== FAULT) throw error;
      this.raised = undefined;
      return undefined;
    }
  }

  /** Runs each case of a rule until one is accepted. The facts are that case's while `accept` runs, and no longer. */
  some<Value>(rule: () => Value, accept: (ending: Ending<Value>) => boolean): boolean {
    const outer = this.script;
    const answers: number[] = [];
    const untried: (number | undefined)[] = [];
    const mark = this.facts.mark();
    try {
      for (;;) {
        this.spend();
        const script = { answers, untried, at: 0 };
        const ending = this.run(script, rule);
        this.spent += Math.floor(script.at / READS_PER_CASE);
        if (script.at < answers.length) throw notRepeatable('a rule read the same table in two ways');
        if (ending && accept(ending)) return true;
        this.facts.undoTo(mark);
        const last = untried.findLastIndex((answer) => answer !== undefined);
        if (last < 0) return false;
        answers[last] = untried[last] as number;
        answers.length = untried.length = last + 1;
      }
    } finally {
      this.facts.undoTo(mark);
      this.script = outer;
    }
  }

  /** Runs one case again and keeps its facts. Gives undefined if the answers no longer fit what is known. */
  follow<Value>(answers: readonly number[], rule: () => Value): Ending<Value> | undefined {
    return this.run({ answers: [...answers], untried: undefined, at: 0 }, rule);
  }

  /** Counts one case, and more for other work that takes as long as so many reads. */
  spend(reads = 0): void {
    this.spent += 1 + Math.floor(reads / READS_PER_CASE);
    if (this.spent > this.limit) throw EXHAUSTED;
  }

  /** Gives undefined if the work takes more than so many cases. */
  within<Value>(allowance: number, work: () => Value): Value | undefined {
    const outer = this.limit;
    this.limit = Math.min(outer, this.spent + allowance);
    try {
      return work();
    } catch (error) {
      if (error !== EXHAUSTED || this.spent > outer) throw error;
      return undefined;
    } finally {
      this.limit = outer;
    }
  }

  private run<Value>(script: Script, rule: () => Value): Ending<Value> | undefined {
    this.script = script;
    let ending: Ending<Value> | Signal;
    try {
      const value = rule();
      ending = this.raised ? { kind: 'doubt', reason: 'a rule catches errors' } : { kind: 'answer', value };
    } catch (error) {
      if (error === this.raised) ending = error as Signal;
      else ending = { kind: 'doubt', reason: `a rule throws "${error instanceof Error ? error.message : error}"` };
    }
    this.raised = undefined;
    return ending.kind === 'impossible' ? undefined : (ending as Ending<Value>);
  }

  private raise(signal: Signal): never {
    // Only the first counts: a second means that a rule caught it and went on.
    this.raised = this.raised ? { kind: 'doubt', reason: 'a rule catches errors' } : signal;
    throw this.raised;
  }
}

function firstAllowed(low: number, high: number, mask: Mask | undefined): number | undefined {
  for (let answer = low; answer <= high; answer++) if (mask === undefined || mask & bitOf(answer)) return answer;
  return undefined;
}
