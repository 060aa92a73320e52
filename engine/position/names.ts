import type { Card } from '../spec/cards.ts';
import { unknownName } from '../spec/errors.ts';

const FILLED_SUITS: Record<string, string> = { '♤': '♠', '♧': '♣', '♡': '♥', '♢': '♦' };
const SUITS: Record<string, string> = { spade: '♠', club: '♣', heart: '♥', diamond: '♦' };
const SPOKEN_CARD = /\b(?:(a)ce|(k)ing|(q)ueen|(j)ack|(\d+)) of (spade|club|heart|diamond)s\b/g;

/** The words, numbers and symbols of a text, less letter case and punctuation. */
export function tokensOf(text: string): string[] {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[♤♧♡♢]/g, (suit) => FILLED_SUITS[suit])
    .replace(SPOKEN_CARD, (_, ...parts: string[]) => parts.slice(0, 5).join('') + SUITS[parts[5]]);
  return plain.match(/\p{L}[\p{L}\p{Script=Inherited}]*|\p{N}+|\p{So}/gu) ?? [];
}

/** One spelling for `P1.countsSock`, `p1 counts-sock` and the like. */
export function fold(text: string): string {
  return tokensOf(text)
    .join(' ')
    .replace(/ (?!\d)|(?<!\d) /g, '');
}

export function singular(word: string): string {
  return word.replace(/(?<=\p{L}{3})s$/iu, '');
}

/** Things by the names that people type for them. A loose spelling counts only if it fits just one. */
export class Names<Thing> {
  private readonly exact = new Map<string, Thing>();
  private readonly loose = new Map<string, Thing | undefined>();
  private readonly listed: readonly string[];

  /** The first of a thing's spellings is its proper name. */
  constructor(things: readonly Thing[], spellingsOf: (thing: Thing) => readonly string[]) {
    this.listed = things.map((thing) => spellingsOf(thing)[0]);
    for (const thing of things) {
      for (const [index, spelling] of spellingsOf(thing).entries()) {
        const key = fold(spelling);
        if (index === 0 || !this.exact.has(spelling)) this.exact.set(spelling, thing);
        if (key !== '') this.loose.set(key, this.loose.has(key) && this.loose.get(key) !== thing ? undefined : thing);
      }
    }
  }

  find(typed: string): Thing | undefined {
    return this.exact.get(typed.trim()) ?? this.loose.get(fold(typed));
  }

  get(what: string, typed: string): Thing {
    const thing = this.find(typed);
    if (thing === undefined) throw unknownName(what, typed, this.listed);
    return thing;
  }
}

export function cardNames(cards: readonly Card[]): Names<Card> {
  return new Names(cards, ({ name, aliases = [] }) => [name, ...aliases]);
}

export function byName<Thing extends { readonly name: string }>(things: readonly Thing[]): Names<Thing> {
  return new Names(things, ({ name }) => [name]);
}

/** Runs of equal names, as `[name, count]`. */
export function runsOf(names: readonly string[]): [string, number][] {
  const runs: [string, number][] = [];
  for (const name of names) {
    const last = runs.at(-1);
    if (last?.[0] === name) last[1]++;
    else runs.push([name, 1]);
  }
  return runs;
}

export function timesOver([name, count]: [string, number]): string {
  return count > 1 ? `${name} x${count}` : name;
}
