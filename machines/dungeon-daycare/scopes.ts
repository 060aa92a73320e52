import type { Scope } from '../../engine/spec/index.ts';
import type { Dials } from './dials.ts';
import type { KidRow } from './kids.ts';

type DaycareScope = Scope<Dials, KidRow>;

/** Only these kids are in play: one for each time that it is named. */
export function decks(starting: readonly string[], communal: readonly string[]): DaycareScope['cards'] {
  const count = (names: readonly string[], name: string): number => names.filter((other) => other === name).length;
  return Object.fromEntries(
    [...starting, ...communal].map((name) => [name, { start: count(starting, name), communal: count(communal, name) }]),
  );
}

/** Two players, with as many markers as cards in a hand. */
export function twoIn(grid: string, handSize: number): Partial<Dials> {
  return { players: 2, grid, handSize, markerCount: handSize };
}

const threeEach = (...names: string[]): string[] => names.flatMap((name) => [name, name, name]);

export const scopes: Record<string, DaycareScope> = {
  tiny: {
    about: 'Two days in a 2x2 room, with hands of one',
    method: 'search',
    dials: twoIn('2x2', 1),
    cards: decks(['blob'], ['goblin', 'sandman', 'imp']),
  },
  small: {
    about: 'Two days in the real 3x3 room, with hands of two',
    method: 'search',
    dials: twoIn('3x3', 2),
    cards: decks(['blob', 'goblin'], ['dragonet', 'gorgon']),
  },
  large: {
    about: 'As small, with a third kid to enrol',
    method: 'search',
    onRequest: true,
    dials: twoIn('3x3', 2),
    cards: decks(['blob', 'goblin'], ['dragonet', 'gorgon', 'goblin']),
  },
  scare: {
    about: 'One day of dragonets in the real 3x3 room',
    method: 'search',
    dials: twoIn('3x3', 2),
    cards: decks(['blob', 'dragonet'], []),
  },
  flight: {
    about: 'One day of flights, a backfire and a lock on fleeing',
    method: 'search',
    dials: twoIn('2x3', 2),
    cards: decks([], ['hellpup', 'dragonet', 'goblin', 'spider']),
  },
  turns: {
    about: 'Three players who skip and reverse turns',
    method: 'search',
    dials: { ...twoIn('1x2', 2), players: 3 },
    cards: decks(['sandman'], ['poltergeist', 'troll']),
  },
  push: {
    about: 'One day of scatter and destruction',
    method: 'search',
    dials: twoIn('2x2', 2),
    cards: decks([], ['ogre', 'wild-ogre', 'voidling', 'gorgon']),
  },
  transfer: {
    about: 'Forced discards, transfers and a short enrolment',
    method: 'search',
    dials: twoIn('1x2', 2),
    cards: decks(['imp', 'changeling'], ['banshee']),
  },
  enrolment: {
    about: 'Three days, with a full enrolment and then a short one',
    method: 'search',
    dials: twoIn('1x2', 1),
    cards: decks(['blob'], ['goblin', 'goblin', 'goblin', 'sandman', 'sandman']),
  },
  lockout: {
    about: 'Two days with no graduation, in a corridor that two gorgons can shut',
    method: 'search',
    dials: { ...twoIn('1x3', 2), graduation: 'off', enrolment: 'off', days: 2 },
    cards: decks(['gorgon', 'goblin'], ['blob']),
  },
  printed: { about: 'The whole game for three', method: 'sample', games: 100 },
  'two-players': { about: 'The whole game for two', method: 'sample', games: 25, dials: { players: 2 } },
  'five-players': { about: 'The whole game for five', method: 'sample', games: 25, dials: { players: 5 } },
  'playtest-1': {
    about: "The text's first playtest: one day, a dozen kids of four types, and no decks",
    method: 'sample',
    onRequest: true,
    dials: { days: 1, graduation: 'off', enrolment: 'off' },
    cards: decks([], threeEach('banshee', 'gorgon', 'imp', 'hellpup')),
  },
  'playtest-2': {
    about: "The text's second playtest: four days with graduation and burying, and no enrolment",
    method: 'sample',
    onRequest: true,
    dials: { days: 4, enrolment: 'off' },
  },
};
