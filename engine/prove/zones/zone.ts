import type { Card } from '../../spec/cards.ts';
import type { ZoneOptions } from '../../spec/zones.ts';
import { DeclaredZone } from '../../table/zone.ts';
import type { Cases } from '../cases.ts';
import type { Diary } from '../diary.ts';
import type { Facts, Variable } from '../facts.ts';
import type { Side } from '../variables.ts';

/** What the zones of one open table share. */
export interface Backing {
  readonly facts: Facts;
  readonly diary: Diary;
  readonly cards: readonly Card[];
  readonly seatCount: number;
  /** The most that a card zone holds, unless it declares otherwise. */
  readonly room: number;
  /** Whether an action is running, and whether the verifier is listing a move's options. */
  readonly lock: { writable: boolean; isListing: boolean };
  /** The counters that the claim reads. To overflow one must fail its proof, and not merely end the case. */
  readonly guarded: ReadonlySet<Variable>;
}

/** A zone whose contents are open: it answers each read by splitting into cases. It has a twin on the other side. */
export abstract class OpenZone extends DeclaredZone {
  protected readonly cases: Cases;

  constructor(
    protected readonly backing: Backing,
    readonly side: Side,
    options: ZoneOptions,
  ) {
    super(options);
    this.cases = backing.facts.cases;
  }

  /** What the current case knows of this zone as the move began, in words. */
  abstract describe(): string[];

  protected expectWritable(): void {
    if (this.side !== 'now' || !this.backing.lock.writable) this.cases.doubt(`${this.name} is changed by a mere test`);
  }

  protected expectWhole(amount: number): void {
    if (!Number.isInteger(amount)) this.cases.doubt(`${this.name} is given ${amount}, which is no whole number`);
  }
}
