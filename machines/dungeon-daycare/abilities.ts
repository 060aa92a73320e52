/** The language of the sheet's `ability` column, such as `scare neighbours top; skip self`. */
import type { Field } from '../../engine/spec/index.ts';

const AREAS = ['beneath', 'neighbours', 'others', 'row', 'column'] as const;
const DEPTHS = ['top', 'all'] as const;
const PLAYERS = ['self', 'next', 'previous'] as const;
const LOCKS = ['placing', 'fleeing'] as const;

/** Each verb, and the choices for each word that follows it. */
const GRAMMAR = {
  scare: [AREAS, DEPTHS],
  lock: [LOCKS],
  discard: [PLAYERS],
  skip: [PLAYERS],
  reverse: [],
  sink: [],
  scatter: [],
  destroy: [],
  transfer: [],
} as const;
const MOST_EFFECTS = 6;

export type Verb = keyof typeof GRAMMAR;
export type Area = (typeof AREAS)[number];
export type Lock = (typeof LOCKS)[number];

export interface Effect {
  /** The effect in its standard spelling. */
  readonly text: string;
  readonly verb: Verb;
  /** The area, lock or player that it names. */
  readonly target: string | undefined;
  readonly scaresAll: boolean;
  /** `if alone`: it happens only if no other kid is on the square. */
  readonly onlyAlone: boolean;
  /** `if on 2+`: it happens only if this many other kids are on the square. */
  readonly needsOthers: number;
}

function parseEffect(text: string): Effect | undefined {
  const [, phrase, condition, others] = /^(.*?)(?: if (alone|on ([1-9]\d?)\+))?$/.exec(text) ?? [];
  const [verb, ...words] = phrase.split(' ');
  if (!Object.hasOwn(GRAMMAR, verb) || (verb === 'lock' && condition)) return undefined;
  const choices: readonly (readonly string[])[] = GRAMMAR[verb as Verb];
  if (words.length !== choices.length || words.some((word, place) => !choices[place].includes(word))) return undefined;
  return {
    text,
    verb: verb as Verb,
    target: words[0],
    scaresAll: words[1] === 'all',
    onlyAlone: condition === 'alone',
    needsOthers: Number(others ?? 0),
  };
}

/** The effects of an ability in order, or undefined if it is not in the language. */
export function parseAbility(text: string): Effect[] | undefined {
  const phrases = text
    .toLowerCase()
    .replaceAll('neighbors', 'neighbours')
    .split(/[;\n]/)
    .map((phrase) => phrase.trim().replace(/\s+/g, ' '))
    .filter((phrase) => phrase !== '');
  if (phrases.join() === 'none') return [];
  const effects = phrases.map(parseEffect);
  return effects.length <= MOST_EFFECTS && effects.every((effect) => effect !== undefined) ? effects : undefined;
}

/** Why an ability cannot be played, if that is so. */
export function refuseAbility(text: string): string | undefined {
  const effects = parseAbility(text);
  if (!effects) return `It must be ${ability.accepts}.`;
  const shoves = effects.filter(({ verb }) => verb === 'scare' || verb === 'sink' || verb === 'scatter');
  if (shoves.length < 2) return undefined;
  return `It has both "${shoves[0].text}" and "${shoves[1].text}", but one card moves a kid once at most: keep one scare, sink or scatter.`;
}

const forms = Object.entries(GRAMMAR).map(([verb, choices]) =>
  [verb, ...choices.map((words) => words.join('|'))].join(' '),
);

export const ability: Field<string> = {
  about: 'What the kid does when it is placed',
  accepts: `"none", or up to ${MOST_EFFECTS} effects joined by ";", as in "scare neighbours top; skip self". The effects are: ${forms.join(', ')}. Any but a lock may end with "if alone" or "if on 2+"`,
  parse(text) {
    const effects = parseAbility(text);
    return effects && (effects.map((effect) => effect.text).join('; ') || 'none');
  },
};
