import type { Playhouse } from '../model/playhouse.ts';
import { cardIn } from '../position/card-in.ts';
import { cardNames, fold, Names } from '../position/names.ts';
import { valueFor } from '../position/values.ts';
import { InputError, unknownName } from '../spec/errors.ts';
import type { PackedCardZone } from '../table/card-zone.ts';
import { PackedCounter } from '../table/counter.ts';
import { type Label, labelOf, sameLabel } from '../table/labels.ts';
import { PackedMarker } from '../table/marker.ts';
import type { PackedZone } from '../table/packed-table.ts';
import { PackedPile } from '../table/pile.ts';
import type { Amount, Test } from './expression.ts';
import { Reader } from './reader.ts';
import { type Subject, stateKeysOf, subjectsOf } from './subjects.ts';

/** What a part of a condition comes to: a yes or no, or a number. */
type Part = { readonly test: Test } | { readonly amount: Amount };

const COMPARISONS = ['=', '!=', '<', '<=', '>', '>='] as const;

const some = (amount: Amount): Test => ({
  kind: 'compare',
  comparison: '>',
  left: amount,
  right: { kind: 'number', value: 0 },
});
const negated = (test: Test, isNegated: boolean): Test => (isNegated ? { kind: 'not', test } : test);

/** Reads a condition over the table of a playhouse. Any name that the table does not have is an `InputError`. */
export function parseCondition(house: Playhouse, text: string): Test {
  return new Parser(house, new Reader(text)).whole();
}

class Parser {
  private readonly subjects: Names<Subject>;

  constructor(
    private readonly house: Playhouse,
    private readonly reader: Reader,
  ) {
    this.subjects = new Names(subjectsOf(house), ({ typed }) => [typed, `table.${typed}`]);
  }

  whole(): Test {
    const part = this.joined('or');
    if (this.reader.peek() !== '') throw this.reader.missing('test' in part ? '"and" or "or"' : 'a comparison');
    return this.testOf(part);
  }

  private testOf(part: Part): Test {
    if ('test' in part) return part.test;
    throw this.reader.missing('a comparison, such as "> 0",');
  }

  private amountOf(part: Part): Amount {
    if ('amount' in part) return part.amount;
    throw new InputError('The condition uses a yes or no as a number. Join two tests with "and" or "or".');
  }

  private joined(kind: 'and' | 'or'): Part {
    const next = (): Part => (kind === 'or' ? this.joined('and') : this.comparison());
    let part = next();
    while (this.reader.peek() === kind) {
      const left = this.testOf(part);
      this.reader.take(kind);
      part = { test: { kind, left, right: this.testOf(next()) } };
    }
    return part;
  }

  private comparison(): Part {
    const { reader } = this;
    if (reader.take('not')) return { test: negated(this.testOf(this.comparison()), true) };
    const left = this.arithmetic(['+', '-']);
    const comparison = reader.take(...COMPARISONS);
    if (!comparison) return left;
    const isNegated = comparison === '=' && reader.take('not') !== undefined;
    if (comparison === '=' && 'amount' in left && left.amount.kind === 'size' && reader.take('empty'))
      return { test: negated(some(left.amount), !isNegated) };
    const right = this.amountOf(this.arithmetic(['+', '-']));
    return { test: negated({ kind: 'compare', comparison, left: this.amountOf(left), right }, isNegated) };
  }

  private arithmetic(signs: readonly ('+' | '-' | '*')[]): Part {
    const next = (): Part => (signs.includes('*') ? this.primary() : this.arithmetic(['*']));
    let part = next();
    for (let kind = this.reader.take(...signs); kind; kind = this.reader.take(...signs))
      part = { amount: { kind, left: this.amountOf(part), right: this.amountOf(next()) } };
    return part;
  }

  private primary(): Part {
    const { reader } = this;
    if (reader.take('(')) {
      const part = this.joined('or');
      reader.expect(')', 'a closing bracket');
      return part;
    }
    if (reader.take('-'))
      return { amount: { kind: '-', left: { kind: 'number', value: 0 }, right: this.amountOf(this.primary()) } };
    const word = reader.word('a zone or a number');
    if (/^\d+$/.test(word)) return { amount: { kind: 'number', value: Number(word) } };
    const whole = this.subjects.find(word);
    if (whole) return this.about(whole, undefined);
    if (['over', 'isover'].includes(fold(word))) return { test: { kind: 'over' } };
    const [, holder = '', member] = /^(?:(.*)\.)?([^.]*)$/s.exec(word) ?? [];
    if (fold(member) === 'at') return { test: this.standing(holder) };
    const subject = this.subjects.find(holder);
    return subject ? this.about(subject, member) : this.about(this.subjects.get('zone', word), undefined);
  }

  private standing(holder: string): Test {
    const { table } = this.house;
    const keys = stateKeysOf(this.house);
    const seats = ['me', 'rival', ...table.pack.seatNames];
    const named = holder === '' ? undefined : new Names(seats, (name) => [name]).get('seat', holder);
    const seat =
      named === undefined || named === 'me' || named === 'rival' ? named : table.pack.seatNames.indexOf(named);
    return { kind: 'at', seat, state: new Names(keys, (key) => [key]).get('state', this.reader.name('a state')) };
  }

  private zonesOf({ bySeat }: Subject): PackedZone[] {
    return bySeat.map((name) => this.house.table.zones.find((zone) => zone.name === name) as PackedZone);
  }

  private about(subject: Subject, typedMember: string | undefined): Part {
    const [zone] = this.zonesOf(subject);
    const members =
      zone instanceof PackedCounter
        ? ['value']
        : zone instanceof PackedMarker
          ? ['value', 'is']
          : ['size', 'isEmpty', 'has', 'count', ...(zone instanceof PackedPile ? ['top'] : [])];
    const member = members.find((name) => fold(name) === fold(typedMember ?? ''));
    if (typedMember !== undefined && !member) throw unknownName(`word for ${subject.typed}`, typedMember, members);
    if (zone instanceof PackedCounter) return { amount: { kind: 'counter', zone: subject } };
    if (zone instanceof PackedMarker) return { test: this.aboutMarker(subject, member === 'is') };
    if (member === 'isEmpty') return { test: negated(some({ kind: 'size', zone: subject }), true) };
    if (member === 'count') return { amount: { kind: 'count', zone: subject, cards: this.cardsIn(subject) } };
    if (member === 'top') {
      const isNegated = this.equality();
      if (isNegated === undefined) throw this.reader.missing('"=" and a card');
      return { test: negated(some({ kind: 'top', zone: subject, cards: this.cardsIn(subject) }), isNegated) };
    }
    if (member === 'has' || (!member && this.reader.take('has')))
      return { test: some({ kind: 'count', zone: subject, cards: this.cardsIn(subject) }) };
    return { amount: { kind: 'size', zone: subject } };
  }

  /** Takes `=` or `!=` if one comes next, and says whether it was `!=`. */
  private equality(): boolean | undefined {
    const sign = this.reader.take('=', '!=');
    return sign && (sign === '!=' || this.reader.take('not') !== undefined);
  }

  private aboutMarker(zone: Subject, takesValue: boolean): Test {
    const markers = this.zonesOf(zone) as PackedMarker<unknown>[];
    const isNegated = takesValue ? false : this.equality();
    if (isNegated === undefined && !markers[0].values.includes(true))
      throw this.reader.missing(`"=" and a value of ${zone.typed}`);
    const typed = isNegated === undefined ? 'true' : this.reader.name(`a value of ${zone.typed}`);
    const other = this.subjects.find(typed);
    const { seatNames } = this.house.table.pack;
    const offset = ['me', 'rival'].indexOf(fold(typed));
    const valueAt = (marker: PackedMarker<unknown>, seat: number): Label =>
      valueFor(marker, offset < 0 ? typed : seatNames[(seat + offset) % seatNames.length]);
    const isMarker =
      other &&
      this.zonesOf(other)[0] instanceof PackedMarker &&
      !markers[0].values.some((value) => sameLabel(labelOf(value), typed));
    return negated(
      isMarker ? { kind: 'same', zone, other } : { kind: 'is', zone, bySeat: markers.map(valueAt) },
      isNegated ?? false,
    );
  }

  private cardsIn(subject: Subject): number[] {
    const names = cardNames(this.house.table.pack.cards);
    const typed = this.reader.name('a card');
    return this.zonesOf(subject).map(
      (zone) => (cardIn(this.house, names, zone as PackedCardZone, typed) ?? names.get('card', typed)).index,
    );
  }
}
