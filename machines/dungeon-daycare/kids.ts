import { type CardKind, oneWordOf, type Sheet, type Trial, wholeNumber } from '../../engine/spec/index.ts';
import { ability, type Effect, type Lock, parseAbility, refuseAbility } from './abilities.ts';
import { type Direction, FOUR_WAYS } from './room.ts';
import { twoIn } from './scopes.ts';

const FLIGHTS = ['toward', 'away', 'arrow'] as const;
const ARROWS = ['north', 'east', 'south', 'west', 'none'] as const;

/** A kid as the sheet lists it. */
export interface KidRow {
  readonly name: string;
  readonly ability: string;
  readonly flight: (typeof FLIGHTS)[number];
  readonly arrow: (typeof ARROWS)[number];
  readonly start: number;
  readonly communal: number;
}

/** A kid as the rules read it. */
export interface Kind extends CardKind, Pick<KidRow, 'ability' | 'flight' | 'start' | 'communal'> {
  readonly arrow: Direction | undefined;
  /** What it does when placed, in order. A lock is not done: it holds. */
  readonly effects: readonly Effect[];
  readonly locks: Readonly<Record<Lock, boolean>>;
}

export function kindOf(row: KidRow, players: number): Kind {
  const effects = parseAbility(row.ability) ?? [];
  const locks = (lock: Lock): boolean => effects.some(({ verb, target }) => verb === 'lock' && target === lock);
  return {
    ...row,
    copies: row.start * players + row.communal,
    arrow: FOUR_WAYS.find(({ name }) => name === row.arrow),
    effects: effects.filter(({ verb }) => verb !== 'lock'),
    locks: { placing: locks('placing'), fleeing: locks('fleeing') },
  };
}

/** One day in which each player holds the kid and a companion, which scares it or gives it a discard to transfer. */
function trial(row: KidRow, rows: readonly KidRow[]): Trial<KidRow> {
  const others = rows.filter(({ name }) => name !== row.name);
  const wanted = row.ability.includes('transfer') ? /discard/ : /scare (others|neighbours)/;
  const companion = others.find(({ ability }) => wanted.test(ability)) ?? others.at(0);
  const kids = companion ? [row, companion] : [row];
  return { dials: twoIn('2x3', 2), rows: kids.map((kid) => ({ ...kid, start: 2 / kids.length, communal: 0 })) };
}

export const sheet: Sheet<KidRow> = {
  note: "The kids and both deck lists are this project's stand-ins, not the designer's: the text gives none.",
  columns: {
    ability,
    flight: oneWordOf(FLIGHTS, 'Which way it runs when scared: toward the scarer, away from it, or along its arrow'),
    arrow: oneWordOf(ARROWS, 'The arrow printed on it'),
    start: wholeNumber(0, 40, 'How many are in each starting deck'),
    communal: wholeNumber(0, 99, 'How many are in the communal deck'),
  },
  rows: [
    { name: 'blob', ability: 'none', flight: 'arrow', arrow: 'south', start: 2, communal: 0 },
    { name: 'goblin', ability: 'scare beneath all', flight: 'away', arrow: 'east', start: 2, communal: 2 },
    { name: 'banshee', ability: 'scare neighbours top', flight: 'away', arrow: 'north', start: 1, communal: 3 },
    { name: 'dragonet', ability: 'scare others top', flight: 'arrow', arrow: 'west', start: 0, communal: 2 },
    { name: 'gorgon', ability: 'lock placing', flight: 'away', arrow: 'west', start: 1, communal: 2 },
    { name: 'spider', ability: 'lock fleeing', flight: 'arrow', arrow: 'north', start: 0, communal: 3 },
    { name: 'imp', ability: 'discard next', flight: 'toward', arrow: 'east', start: 1, communal: 2 },
    { name: 'sandman', ability: 'skip next', flight: 'away', arrow: 'south', start: 0, communal: 3 },
    { name: 'poltergeist', ability: 'reverse', flight: 'toward', arrow: 'west', start: 0, communal: 2 },
    { name: 'hellpup', ability: 'sink if on 2+', flight: 'toward', arrow: 'none', start: 1, communal: 2 },
    {
      name: 'troll',
      ability: 'scare neighbours top; skip self',
      flight: 'arrow',
      arrow: 'east',
      start: 0,
      communal: 2,
    },
    { name: 'ogre', ability: 'scatter', flight: 'away', arrow: 'east', start: 0, communal: 1 },
    { name: 'wild-ogre', ability: 'scatter', flight: 'away', arrow: 'none', start: 0, communal: 1 },
    { name: 'voidling', ability: 'destroy', flight: 'arrow', arrow: 'south', start: 0, communal: 2 },
    { name: 'changeling', ability: 'transfer', flight: 'toward', arrow: 'north', start: 0, communal: 3 },
  ],
  refuse(row) {
    const reason = refuseAbility(row.ability);
    return reason === undefined ? undefined : { column: 'ability', reason };
  },
  trial,
  playedBy: ['PLACE'],
};
