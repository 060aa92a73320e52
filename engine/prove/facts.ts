import { Cases } from './cases.ts';

/** What is known of one variable. It is never changed, and its text tells it from any other of that variable. */
export type Fact = number | bigint | readonly Fact[];

/** What is known of the tracked variables between two rules: for each in order, the number that it gives its fact. */
export type Knowledge = readonly number[];

/** One thing about the table, or about the move so far, that a proof can keep track of. */
export class Variable<Known extends Fact = Fact> {
  /** What is known in the current case. */
  known: Known;
  readonly id: number;
  /** The last period in which it was read or written. */
  touchedIn = -1;
  private readonly numbered: Known[] = [];
  private readonly numbers = new Map<string, number>();
  private lastLoaded = 0;

  constructor(
    protected readonly facts: Facts,
    /** True of every table, whatever the move has done. */
    readonly unknown: Known,
    /** True of every table as a move begins. */
    public initial: Known = unknown,
  ) {
    this.known = unknown;
    this.id = facts.variables.push(this);
  }

  get(): Known {
    this.touchedIn = this.facts.period;
    this.facts.reads?.add(this);
    return this.known;
  }

  put(known: Known): void {
    this.touchedIn = this.facts.period;
    this.facts.note(this);
    this.known = known;
  }

  load(number: number): void {
    this.lastLoaded = number;
    this.put(this.numbered[number]);
  }

  numberOf(known: Known): number {
    if (known === this.numbered[this.lastLoaded]) return this.lastLoaded;
    const text = String(known);
    if (!this.numbers.has(text)) this.numbers.set(text, this.numbered.push(known) - 1);
    return this.numbers.get(text) as number;
  }

  /** What is known, less the size of any change. */
  roughly(): Known {
    return this.known;
  }

  /** Whether all that the second numbered fact allows, the first does too. */
  covers(wide: number, narrow: number): boolean {
    return wide === narrow || this.isWider(this.numbered[wide], this.numbered[narrow]);
  }

  protected isWider(_wide: Known, _narrow: Known): boolean {
    return false;
  }
}

/** Every variable of one table, and the way back to what was known earlier. */
export class Facts {
  readonly cases = new Cases(this);
  readonly variables: Variable[] = [];
  /** While it is set, it gathers the variables that are read. */
  reads: Set<Variable> | undefined = undefined;
  /** How many times knowledge has been loaded. */
  period = 0;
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
    for (let index = 0; index < tracked.length; index++) tracked[index].load(knowledge[index]);
    this.period++;
  }

  /** The variables that have been read or written since knowledge was last loaded. */
  touched(): Variable[] {
    return this.variables.filter(({ touchedIn }) => touchedIn === this.period);
  }
}
