import { Cases } from './cases.ts';

/** What is known of one variable. It is never changed, and its text tells it from any other of that variable. */
export type Fact = number | bigint | readonly Fact[];

/** What is known of the tracked variables between two rules, in their order. */
export type Knowledge = readonly Fact[];

/** One thing about the table, or about the move so far, that a proof can keep track of. */
export class Variable<Known extends Fact = Fact> {
  /** What is known in the current case. */
  known: Known;

  constructor(
    protected readonly facts: Facts,
    /** True of every table, whatever the move has done. */
    readonly unknown: Known,
    /** True of every table as a move begins. */
    public initial: Known = unknown,
  ) {
    this.known = unknown;
    facts.variables.push(this);
  }

  get(): Known {
    this.facts.reads?.add(this);
    return this.known;
  }

  put(known: Known): void {
    this.facts.note(this);
    this.known = known;
  }
}

/** Every variable of one table, and the way back to what was known earlier. */
export class Facts {
  readonly cases = new Cases(this);
  readonly variables: Variable[] = [];
  /** While it is set, it gathers the variables that are read. */
  reads: Set<Variable> | undefined = undefined;
  private readonly changed: Variable[] = [];
  private readonly earlier: Fact[] = [];

  note(variable: Variable): void {
    this.changed.push(variable);
    this.earlier.push(variable.known);
  }

  mark(): number {
    return this.changed.length;
  }

  undoTo(mark: number): void {
    while (this.changed.length > mark) (this.changed.pop() as Variable).known = this.earlier.pop() as Fact;
  }

  /** Knows this much of the tracked variables, and nothing of the others. */
  load(tracked: readonly Variable[], knowledge: Knowledge): void {
    this.undoTo(0);
    for (let index = 0; index < tracked.length; index++) tracked[index].put(knowledge[index]);
  }
}
