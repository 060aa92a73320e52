import type { Playhouse } from '../model/playhouse.ts';
import { wordFor } from '../replay/narrator.ts';
import type { Card } from '../spec/cards.ts';
import { labelOf } from '../table/labels.ts';
import { PackedMarker } from '../table/marker.ts';
import { byName, Names, singular, tokensOf } from './names.ts';
import { inWords } from './refusal.ts';

const LONGEST_NAME = 8;
const NUMBERS = 'zero one two three four five six seven eight nine ten'.split(' ');
const MAX_COPIES = 100;

/** A card's or seat's proper name, a number, or the stem of a word. */
export interface Term {
  readonly kind: 'card' | 'seat' | 'number' | 'word';
  readonly name: string;
  readonly typed: string;
}

/** Enough to make one word of `pass` and `passes`, `flip` and `flipping`, or `place` and `placed`. */
const stemOf = (word: string): string =>
  word.replace(/(?<=...)(ing|ed|es|e)$|(?<=..[^s])s$/, '').replace(/(.)\1$/, '$1');

const FILLERS = new Set(
  'a an the to on onto at in into of from for with and then by against it its his her their my i is may can card'
    .split(' ')
    .map(stemOf),
);

/** `2 Doodles` and `Doodle x2` as two Doodles. */
export function countedOut(terms: readonly Term[]): Term[] {
  const spelt: Term[] = [];
  for (let index = 0; index < terms.length; index++) {
    const [first, second, third] = terms.slice(index);
    const [card, count, length] =
      second?.typed === 'x' ? (first.kind === 'card' ? [first, third, 3] : [third, first, 3]) : [second, first, 2];
    const isCounted = card?.kind === 'card' && count?.kind === 'number';
    spelt.push(...(isCounted ? new Array<Term>(Math.min(Number(count.name), MAX_COPIES)).fill(card) : [first]));
    if (isCounted) index += length - 1;
  }
  return spelt;
}

/** `attacks A with B` as `B attacks A`, which is the order of a choice. */
export function toolFirst(terms: readonly Term[]): readonly Term[] {
  const start = terms.findIndex(({ typed }) => typed === 'with');
  const next = terms.findIndex(({ typed }, index) => index > start && ['and', 'for', 'rolling'].includes(typed));
  const end = next < 0 ? terms.length : next;
  return start < 0 ? terms : [...terms.slice(start, end), ...terms.slice(0, start), ...terms.slice(end)];
}

/** The words in which the moves of one table can be spoken of. */
export class Vocabulary {
  private readonly cards: Names<string>;
  private readonly seats: Names<{ name: string }>;
  private readonly known: Set<string>;

  constructor({ table, game }: Playhouse) {
    const { cards, seatNames } = table.pack;
    // A mover speaks of their own cards, so "P1 Doodle" and "P2 Doodle" are one term.
    const faceOf = ({ name }: Card): string =>
      name.slice((seatNames.find((seat) => name.startsWith(`${seat} `))?.length ?? -1) + 1);
    this.cards = new Names([...new Set(cards.map(faceOf))], (face) => [
      face,
      ...cards.filter((card) => faceOf(card) === face).flatMap(({ name, aliases = [] }) => [name, ...aliases]),
    ]);
    this.seats = byName(table.layout.seats);
    const values = table.zones.flatMap((zone) =>
      zone instanceof PackedMarker ? zone.values.map((value) => wordFor(labelOf(value))) : [],
    );
    const names = [...table.zones.map(({ name }) => name), ...Object.keys(game.machine.moves)].map(inWords);
    this.known = new Set([...names, ...new Set(values)].flatMap((text) => this.termsOf(text).map(({ name }) => name)));
  }

  termsOf(text: string): Term[] {
    const tokens = tokensOf(text);
    const terms: Term[] = [];
    while (tokens.length > 0) {
      let length = Math.min(LONGEST_NAME, tokens.length);
      while (length > 1 && !this.nameIn(tokens.slice(0, length).join(' '))) length--;
      const typed = tokens.splice(0, length).join(' ');
      const number = /^\d/.test(typed) ? typed : NUMBERS.includes(typed) && String(NUMBERS.indexOf(typed));
      const word: Term = number
        ? { kind: 'number', name: number, typed }
        : { kind: 'word', name: stemOf(typed), typed };
      terms.push(this.nameIn(typed) ?? word);
    }
    return terms;
  }

  /** The separate words of a card's name, by which a person may shorten it. */
  partsOf({ kind, name }: Term): string[] {
    return kind === 'card' ? tokensOf(name).map((token) => (/^\d/.test(token) ? token : stemOf(token))) : [];
  }

  isFiller({ kind, typed }: Term): boolean {
    return kind !== 'card' && FILLERS.has(stemOf(typed));
  }

  /** Whether it names something on the table, or a type of move. */
  knows({ kind, name }: Term): boolean {
    return kind !== 'word' || this.known.has(name);
  }

  private nameIn(typed: string): Term | undefined {
    const card = this.cards.find(typed) ?? this.cards.find(singular(typed));
    const seat = this.seats.find(typed);
    if (seat) return { kind: 'seat', name: seat.name, typed };
    return card === undefined ? undefined : { kind: 'card', name: card, typed };
  }
}
