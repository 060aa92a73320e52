import type { Field } from './cards.ts';

/** A number, or a short text, that a designer turns. */
export interface Dial<Value = string | number> extends Field<Value> {
  readonly printed: Value;
}

export function dial<Value>(printed: NoInfer<Value>, field: Field<Value>): Dial<Value> {
  return { ...field, printed };
}

export function wholeNumber(min: number, max: number, about: string): Field<number> {
  return {
    about,
    accepts: `a whole number from ${min} to ${max}`,
    parse: (text) => {
      const value = /^[+-]?\d+(\.0*)?$/.test(text.trim()) ? Number(text) : Number.NaN;
      return value >= min && value <= max ? value : undefined;
    },
  };
}

export function oneWordOf<const Word extends string>(words: readonly Word[], about: string): Field<Word> {
  return {
    about,
    accepts: `one of ${words.join(', ')}`,
    parse: (text) => words.find((word) => word.toLowerCase() === text.trim().toLowerCase()),
  };
}
