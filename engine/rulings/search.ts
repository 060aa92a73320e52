import irregularVerbs from 'english-verbs-irregular/dist/verbs.json' with { type: 'json' };
import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';
import type { RulingEntry } from './catalogue.ts';

const MAX_MATCHES = 3;
/** A match is shown if it scores at least this share of the best one's score. */
const CLOSE_ENOUGH = 0.4;
const FILLER = new Set(
  `a an the and or but if of to in on at by for from with as that this it its is be do have can may must should will
  i my me we our you your he she they their what which how why not no s t there happen get`.split(/\s+/),
);

/** These tell one question from another, but are no match by themselves. */
const QUESTION_WORDS = new Set(['who', 'when', 'where']);

const INFINITIVES = new Map(
  Object.entries<string[][]>(irregularVerbs).flatMap(([verb, forms]) =>
    forms.flat().flatMap((form) => (Object.hasOwn(irregularVerbs, form) ? [] : [[form, verb] as const])),
  ),
);

/** The stem that "fled", "flees" and "fleeing" share. */
function termOf(typed: string): string | undefined {
  const word = typed.toLowerCase();
  const plain = INFINITIVES.get(word) ?? word;
  return FILLER.has(plain) || FILLER.has(stemmer(plain)) ? undefined : stemmer(plain);
}

/** One text a ruling, so that a match on every word outranks many matches on one. Its headline counts twice. */
function textOf({ id, question, readings, notModelled, why, clauses }: RulingEntry): string {
  return [
    ...[id, question, id, question, why],
    ...readings.flatMap((reading) => [reading.id, reading.meaning]),
    ...notModelled.map((reading) => reading.id),
    ...clauses.flatMap((clause) => [clause.id, clause.text]),
  ].join(' ');
}

/** The rulings that best fit a dispute as a player would put it, best first. */
export function searchRulings(rulings: readonly RulingEntry[], dispute: string): RulingEntry[] {
  const index = new MiniSearch({ fields: ['text'], processTerm: termOf });
  index.addAll(rulings.map((ruling, place) => ({ id: place, text: textOf(ruling) })));
  const matches = index.search(dispute, {
    prefix: (term) => term.length >= 3 && !QUESTION_WORDS.has(term),
    fuzzy: (term) => term.length >= 5 && !QUESTION_WORDS.has(term) && 1,
    filter: ({ queryTerms }) => queryTerms.some((term) => !QUESTION_WORDS.has(term)),
  });
  return matches
    .filter(({ score }) => score >= matches[0].score * CLOSE_ENOUGH)
    .slice(0, MAX_MATCHES)
    .map(({ id }) => rulings[id]);
}
