import type { Card } from '../spec/cards.ts';
import type { Transfer } from '../spec/scene.ts';
import type { CardZone } from '../spec/zones.ts';
import type { Entry } from '../table/journal.ts';
import type { Cases } from './cases.ts';
import { type Facts, Variable } from './facts.ts';
import { Ids } from './ids.ts';
import type { Mask } from './mask.ts';
import type { OpenCardZone, Run } from './zones/card-zone.ts';

/** A run of cards, with the ids of its two zones and its label. */
type Line = readonly [from: number, to: number, how: number, kinds: Mask, least: number, most: number, isNamed: number];

const UNKNOWN = -1;
/** A longer list of transfers is forgotten, so that a loop of the statechart cannot lengthen it for ever. */
const MAX_LINES = 12;

const UNCHOSEN = -1;
const MOVED_TWICE = -2;

/** The journal of a move on an open table. */
export class Diary {
  /** By label, where one card is that has moved with that label. The cases between them follow every such card. */
  readonly travellers = new Map<string, Variable<number>>();
  private readonly cases: Cases;
  private readonly ids = new Ids();
  /** By kind, how many more cards have been put than taken. Every other word only moves cards. */
  private readonly surplus: Variable<readonly number[] | typeof UNKNOWN>;
  private readonly lines: Variable<readonly Line[] | typeof UNKNOWN>;

  constructor(
    private readonly facts: Facts,
    private readonly cards: readonly Card[],
  ) {
    this.cases = facts.cases;
    const none = cards.map(() => 0);
    this.surplus = new Variable<readonly number[] | typeof UNKNOWN>(facts, UNKNOWN, none);
    this.lines = new Variable<readonly Line[] | typeof UNKNOWN>(facts, UNKNOWN, []);
  }

  get isBalanced(): boolean {
    const surplus = this.surplus.get();
    return surplus !== UNKNOWN && surplus.every((count) => count === 0);
  }

  get entries(): Entry[] {
    const lines = this.lines.get();
    if (lines === UNKNOWN) return this.cases.doubt('the claim reads more transfers than a proof can list');
    return lines.flatMap((line) =>
      Array.from({ length: this.cases.split(line[4], line[5]) }, () => this.transferOf(line) as Entry),
    );
  }

  addSurplus({ index }: Card, count: number): void {
    const surplus = this.surplus.get();
    if (surplus !== UNKNOWN) this.surplus.put(surplus.with(index, surplus[index] + count));
  }

  record(run: Run, from: OpenCardZone | undefined, to: OpenCardZone | undefined, how: string | undefined): void {
    const { ids } = this;
    const { kinds, least, most, isNamed } = run;
    for (const [label, traveller] of this.travellers) {
      const place = traveller.get();
      const mayBeAboard = most > 0 && (place === ids.of(from) || (place === UNCHOSEN && how === label));
      if (this.cases.either(mayBeAboard, true))
        traveller.put(place !== UNCHOSEN && how === label ? MOVED_TWICE : ids.of(to));
    }
    if (most === 0) return;
    if (from !== to) {
      from?.lost.note(least > 0);
      to?.gained.note(least > 0);
    }
    const lines = this.lines.get();
    if (lines === UNKNOWN) return;
    const line: Line = [ids.of(from), ids.of(to), ids.of(how), kinds, least, most, Number(isNamed ?? false)];
    this.lines.put(lines.length < MAX_LINES ? [...lines, line] : UNKNOWN);
  }

  forgetOrder(): void {
    this.lines.put(UNKNOWN);
  }

  gained(zone: CardZone): boolean {
    return (zone as OpenCardZone).gained.hasHappened();
  }

  lost(zone: CardZone): boolean {
    return (zone as OpenCardZone).lost.hasHappened();
  }

  journeys(): never {
    return this.cases.doubt('the claim reads journeys(), which a proof cannot follow');
  }

  /** The first question about a label starts to follow it, and the proof must then begin again. */
  movedTwice(how: string): boolean {
    const traveller = this.travellers.get(how);
    if (traveller) return traveller.get() === MOVED_TWICE;
    this.travellers.set(how, new Variable(this.facts, UNCHOSEN));
    return this.cases.doubt(`the cards that move as ${how} were not followed`);
  }

  /** Its card is split on only if the claim looks at it. */
  private transferOf([from, to, how, kinds, , , isNamed]: Line): Transfer {
    const { cards, cases, ids } = this;
    let index: number | undefined;
    return {
      from: ids.thing(from),
      to: ids.thing(to),
      how: ids.thing(how),
      get card(): Card | undefined {
        index ??= cases.either(!isNamed, true) ? cards.length : cases.split(0, cards.length - 1, kinds);
        return cards[index];
      },
    };
  }
}
