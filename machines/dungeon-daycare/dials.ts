import { dial, type Field, oneWordOf, wholeNumber } from '../../engine/spec/index.ts';
import { refuseAbility } from './abilities.ts';
import { type KidRow, sheet } from './kids.ts';

const AS_LISTED = 'as-listed';
const side = wholeNumber(1, 12, 'A side of the room');

function numberOr<const Word extends string>(word: Word, number: Field<number>): Field<number | Word> {
  return {
    about: number.about,
    accepts: `${word}, or ${number.accepts}`,
    parse: (text) => oneWordOf([word], '').parse(text) ?? number.parse(text),
  };
}

const grid: Field<string> = {
  about: 'How many rows and columns the room has',
  accepts: `rows by columns, such as 3x4, each ${side.accepts}`,
  parse(text) {
    const sides = text.split(/x|×|by/i).map(side.parse);
    return sides.length === 2 && !sides.includes(undefined) ? sides.join('x') : undefined;
  },
};

/** Reads `goblin:4,imp:0` as names and counts. A count that is not valid is undefined. */
function changesIn(mix: string): { name: string; count: number | undefined }[] {
  if (mix.trim().toLowerCase() === AS_LISTED) return [];
  return mix.split(',').map((change) => {
    const [, name = '', count = ''] = /^(.+):(.+)$/.exec(change.trim()) ?? [];
    return { name: name.trim(), count: sheet.columns.communal.parse(count) };
  });
}

const communalMix: Field<string> = {
  about: "Changes to the sheet's counts in the communal deck",
  accepts: `${AS_LISTED}, or kids with their new counts, such as goblin:4,imp:0`,
  parse(text) {
    const changes = changesIn(text);
    if (changes.some(({ count }) => count === undefined)) return undefined;
    return changes.map(({ name, count }) => `${name}:${count}`).join(',') || AS_LISTED;
  },
};

export const dials = {
  players: dial(3, wholeNumber(2, 8, 'How many play')),
  grid: dial('3x3', grid),
  handSize: dial(5, wholeNumber(1, 20, 'How many kids each player draws in the morning')),
  markerCount: dial(5, wholeNumber(1, 99, 'How many control markers each player has')),
  startingDeck: dial(
    AS_LISTED,
    numberOr(AS_LISTED, wholeNumber(0, 40, 'How many kids each deck starts with. The stand-in sheet lists 8')),
  ),
  enrolmentExtra: dial(2, wholeNumber(0, 20, 'How many more kids than players an enrolment shows')),
  communalMix: dial(AS_LISTED, communalMix),
  days: dial('unlimited', numberOr('unlimited', wholeNumber(1, 99, 'The most days that are played'))),
  graduation: dial('on', oneWordOf(['on', 'off'], 'Whether the bell graduates and buries kids')),
  enrolment: dial('on', oneWordOf(['on', 'off'], 'Whether new kids are picked between days')),
};

export type Dials = { readonly [Key in keyof typeof dials]: (typeof dials)[Key]['printed'] };

const isNamed = (row: KidRow, name: string): boolean => row.name.toLowerCase() === name.toLowerCase();

/** A starting deck of any size: one of each starting kid, then the second copies and so on, and then round again. */
function startingDeckOf(size: number, rows: readonly KidRow[]): KidRow[] {
  const most = Math.max(0, ...rows.map(({ start }) => start));
  const order = Array.from({ length: most }, (_, copy) => rows.filter(({ start }) => start > copy)).flat();
  return Array.from({ length: size }, (_, place) => order[place % order.length]);
}

/** The rows in play, with the counts that the dials give them. */
export function rowsUnder({ startingDeck, communalMix }: Dials, rows: readonly KidRow[]): KidRow[] {
  const deck = startingDeck === AS_LISTED ? undefined : startingDeckOf(startingDeck, rows);
  const changes = changesIn(communalMix);
  return rows
    .map((row) => ({
      ...row,
      start: deck?.filter((kid) => kid === row).length ?? row.start,
      communal: changes.findLast(({ name }) => isNamed(row, name))?.count ?? row.communal,
    }))
    .filter(({ start, communal }) => start + communal > 0);
}

export function refuseDeal(dials: Dials, rows: readonly KidRow[]): string | undefined {
  const faulty = rows.find(({ ability }) => refuseAbility(ability));
  if (faulty) return `the ability of ${faulty.name} is not valid. ${refuseAbility(faulty.ability)}`;
  const stray = changesIn(dials.communalMix).find(({ name }) => !rows.some((row) => isNamed(row, name)));
  if (stray) return `communal-mix names ${stray.name}, but its kids are ${rows.map(({ name }) => name).join(', ')}.`;
  if (dials.startingDeck !== AS_LISTED && dials.startingDeck > 0 && rows.every(({ start }) => start === 0))
    return 'none of its kids is a starting kid, so starting-deck can only be 0.';
  if (rowsUnder(dials, rows).length === 0) return 'the sheet and the dials leave it no kid to deal.';
  if (dials.enrolment === 'off' && dials.days === 'unlimited')
    return 'with enrolment=off the communal deck may never run out, so days needs a number.';
  return undefined;
}
