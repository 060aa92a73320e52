import { type Field, oneWordOf, type Sheet, wholeNumber } from '../../engine/spec/index.ts';
import { trialOf } from './trial.ts';

export const TYPES = [
  'start',
  'atmosphere',
  'locality',
  'threat',
  'neutral',
  'evil',
  'danger',
  'escape',
  'save',
  'end',
] as const;
export type StoryType = (typeof TYPES)[number];

/** A follow list may also say "death", which is no type: see the ruling `death-card`. */
export const FOLLOW_SYMBOLS = [...TYPES, 'death'];

export interface Row {
  readonly name: string;
  readonly type: StoryType;
  readonly count: number;
  readonly life: number;
  readonly death: number;
  readonly urgent: 'yes' | 'no';
  readonly follows: string;
}

/** Some of these words, in any order. Its standard spelling has a space between them. */
export function listOf(words: readonly string[], about: string): Field<string> {
  return {
    about,
    accepts: `none, or a list from ${words.join(', ')}`,
    parse(text) {
      const listed: string[] = text.toLowerCase().match(/[^\s,;+]+/g) ?? [];
      if (listed.length === 0 || listed.join() === 'none') return 'none';
      if (!listed.every((word) => words.includes(word))) return undefined;
      return words.filter((word) => listed.includes(word)).join(' ');
    },
  };
}

function standIn(
  type: StoryType,
  count: number,
  life: number,
  death: number,
  urgent: Row['urgent'],
  follows: string,
): Row {
  return { name: type, type, count, life, death, urgent, follows };
}

export const sheet: Sheet<Row> = {
  note:
    'A stand-in deck, not the published one. Counts and points follow the fan-made "oCCult Edition" rulebook ' +
    '(Turnstyles/the-plot-garden-design on GitHub), and follow lists igame3dbill/Dark_Cults on GitHub. ' +
    'That there are 18 Atmosphere cards, and that they alone are urgent, is our choice.',
  columns: {
    type: oneWordOf(TYPES, 'Its type, which is what follow lists name'),
    count: wholeNumber(0, 99, 'How many copies the deck has'),
    life: wholeNumber(0, 99, 'What Life scores for playing it'),
    death: wholeNumber(0, 99, 'What Death scores for playing it'),
    urgent: oneWordOf(['yes', 'no'], 'Whether the next player must play before drawing'),
    follows: listOf(FOLLOW_SYMBOLS, 'The types that may be played after it'),
  },
  rows: [
    // Type, count, Life's points, Death's points, urgent, and what may follow.
    standIn('start', 5, 5, 5, 'no', 'atmosphere locality threat danger'),
    standIn('atmosphere', 18, 0, 0, 'yes', 'atmosphere locality threat danger'),
    standIn('locality', 8, 3, 2, 'no', 'atmosphere threat danger'),
    standIn('threat', 17, 1, 1, 'no', 'threat neutral evil save'),
    standIn('neutral', 9, 2, 0, 'no', 'atmosphere locality danger'),
    standIn('evil', 9, 1, 2, 'no', 'escape death'),
    standIn('danger', 7, 1, 3, 'no', 'danger escape save end'),
    standIn('escape', 8, 5, 0, 'no', 'atmosphere locality threat danger save'),
    standIn('save', 5, 0, 0, 'no', 'none'),
    standIn('end', 5, 0, 10, 'no', 'none'),
  ],
  trial: trialOf,
  playedBy: ['OPEN', 'PLAY'],
};
