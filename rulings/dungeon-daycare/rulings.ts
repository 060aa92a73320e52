import { type House, type Rulings, ruling } from '../../engine/spec/index.ts';
import { highest, kidsOwnedBy, scoreOf } from '../../machines/dungeon-daycare/players.ts';
import { EIGHT_WAYS, FOUR_WAYS, isAlong, sideways, straight, vertically } from '../../machines/dungeon-daycare/room.ts';
import type { Daycare } from '../../machines/dungeon-daycare/types.ts';

const { abs } = Math;

export const rulings = {
  control: ruling({
    question: 'Who controls a square?',
    clauses: ['DC-10', 'DC-27'],
    core: true,
    stated: true,
    default: 'top-owner',
    why: 'The text rules so, even for a kid that fled there.',
    readings: {
      'top-owner': () => null,
      'last-placer': ({ me }) => me,
    },
    meanings: {
      'top-owner': 'The owner of its top kid.',
      'last-placer': 'The last player to place there today, or if nobody has, the owner of its top kid.',
    },
  }),
  diagonalFlight: ruling({
    question: 'Which way is toward or away, off a row or column?',
    clauses: ['DC-20', 'DC-28'],
    core: true,
    stated: true,
    default: 'longer-then-vertical',
    why: 'The text rules so.',
    readings: {
      'longer-then-vertical': (_, down, across) => (abs(down) >= abs(across) ? vertically(down) : sideways(across)),
      'longer-then-horizontal': (_, down, across) => (abs(down) > abs(across) ? vertically(down) : sideways(across)),
      'true-diagonal': (_, down, across) => straight(down, across),
    },
    meanings: {
      'longer-then-vertical': 'Along the longer axis, and vertically on a tie.',
      'longer-then-horizontal': 'Along the longer axis, and sideways on a tie.',
      'true-diagonal': 'One step diagonally.',
    },
  }),
  underneathFlight: ruling({
    question: 'Which way is toward or away, for a kid under its scarer?',
    clauses: ['DC-20', 'DC-29'],
    core: true,
    stated: true,
    default: 'printed-arrow',
    why: 'The text rules so.',
    readings: {
      'printed-arrow': (_, kid) => kid.arrow,
      stay: () => undefined,
    },
    meanings: { 'printed-arrow': 'It follows its arrow, and stays if it has none.', stay: 'It stays.' },
  }),
  edge: ruling({
    question: 'What if a kid flees out of the room?',
    clauses: ['DC-30'],
    core: true,
    stated: true,
    default: 'wall',
    why: 'The text offers both and picks neither. This one moves fewer cards.',
    readings: {
      wall: () => undefined,
      home: (_, owner) => owner.discard,
    },
    meanings: { wall: 'It hits the wall, and keeps its place in its stack.', home: "It goes to its owner's discard." },
  }),
  scatterDirection: ruling({
    question: 'Which ways may a kid push?',
    clauses: ['DC-24', 'DC-31'],
    core: true,
    stated: true,
    default: 'arrow-axis',
    why: 'The text rules so. With no way to push, nothing moves.',
    readings: {
      'arrow-axis': (_, arrow, way) => arrow === undefined || isAlong(arrow, way),
      'any-way': () => true,
      'arrow-only': (_, arrow, way) => arrow === undefined || arrow === way,
    },
    meanings: {
      'arrow-axis': 'With or against its arrow, or any way if it has none.',
      'any-way': 'Any way, whatever its arrow.',
      'arrow-only': 'Only where its arrow points, or any way if it has none.',
    },
  }),
  skip: ruling({
    question: 'Is a skipped turn a pass?',
    clauses: ['DC-9', 'DC-32'],
    core: true,
    stated: true,
    default: 'not-a-pass',
    why: 'The text rules so.',
    readings: {
      'not-a-pass': () => false,
      'counts-as-pass': () => true,
    },
    meanings: { 'not-a-pass': 'It is not.', 'counts-as-pass': 'It is.' },
  }),
  lastDay: ruling({
    question: 'What if the communal deck runs out at enrolment?',
    clauses: ['DC-17', 'DC-33'],
    core: true,
    stated: true,
    default: 'one-more-day',
    why: 'The text rules so, which overrides its own rule for the ending.',
    readings: {
      'one-more-day': () => false,
      'end-now': () => true,
    },
    meanings: { 'one-more-day': 'One more day is played.', 'end-now': 'The game ends after the picks.' },
  }),
  markers: ruling({
    question: 'Do markers limit how many kids you place?',
    clauses: ['DC-2', 'DC-7', 'DC-34'],
    core: true,
    stated: true,
    default: 'ignored',
    why: 'The text leaves them out.',
    readings: {
      ignored: () => true,
      limited: ({ me, dials }) => !me.placedToday.atLeast(dials.markerCount),
    },
    meanings: { ignored: 'They do not.', limited: 'Each placement uses one until the bell.' },
  }),
  scareTiming: ruling({
    question: 'When are flights decided?',
    clauses: ['DC-20', 'DC-35'],
    core: true,
    stated: true,
    default: 'snapshot',
    why: 'The text rules so.',
    readings: {
      snapshot: () => false,
      live: () => true,
    },
    meanings: {
      snapshot: 'Every scared kid is lifted, and then they all land.',
      live: 'Square by square in reading order, so a kid may land where the scare has yet to come.',
    },
  }),
  leftoverHand: ruling({
    question: 'What becomes of kids still in hand at the bell?',
    clauses: ['DC-4', 'DC-9', 'DC-34'],
    core: true,
    default: 'discard',
    why: 'Everyone then draws five, and a hand never outnumbers the markers.',
    readings: {
      discard: ({ dials }) => ({ keeps: false, draws: dials.handSize }),
      'keep-refill': ({ dials }, { hand }) => ({ keeps: true, draws: Math.max(0, dials.handSize - hand.size) }),
      'keep-plus-five': ({ dials }) => ({ keeps: true, draws: dials.handSize }),
    },
    meanings: {
      discard: 'They are discarded.',
      'keep-refill': 'They are kept, and the hand is drawn up to five.',
      'keep-plus-five': 'They are kept, and five more are drawn.',
    },
  }),
  shortEnrolment: ruling({
    question: 'What if enrolment shows fewer kids than there are players?',
    clauses: ['DC-14', 'DC-15'],
    core: true,
    default: 'while-they-last',
    why: 'It never jams.',
    readings: {
      'while-they-last': ({ table }) => table.applicants.isEmpty,
      'nobody-picks': ({ me, table, dials }) => table.first.is(me) && !table.applicants.holdsAtLeast(dials.players),
      'exactly-one': () => false,
    },
    meanings: {
      'while-they-last': 'Players pick until none is left.',
      'nobody-picks': 'Nobody picks, and those kids leave the game.',
      'exactly-one': 'Everyone must still take one, although they cannot.',
    },
  }),
  passRun: ruling({
    question: 'What is a full run of passes?',
    clauses: ['DC-9', 'DC-32'],
    core: true,
    default: 'distinct-players',
    why: 'A skip then cannot end the day on a player who never passed.',
    readings: {
      'distinct-players': () => 'each player',
      'count-passes': () => 'any passes',
      'skip-resets': () => 'each player, with no skip between',
    },
    meanings: {
      'distinct-players': 'Each player has passed since the last placement.',
      'count-passes': 'There have been as many passes as players since the last placement, whoever made them.',
      'skip-resets': 'Each player has passed since the last placement or skip.',
    },
  }),
  emptyHand: ruling({
    question: 'What is the turn of a player with no cards?',
    clauses: ['DC-6', 'DC-9'],
    default: 'passes',
    why: 'The day can then always end.',
    readings: {
      passes: () => false,
      skipped: () => true,
    },
    meanings: { passes: 'They pass.', skipped: 'They are passed over, and never pass.' },
  }),
  runsOut: ruling({
    question: 'When has the communal deck run out?',
    clauses: ['DC-17', 'DC-33'],
    default: 'at-zero',
    why: 'Everyone can see it.',
    readings: {
      'at-zero': ({ table }) => table.communal.isEmpty,
      'failed-draw': (_, drawFailed) => drawFailed,
    },
    meanings: {
      'at-zero': 'As soon as it is empty, even if it starts so.',
      'failed-draw': 'When a kid is wanted from it and there is none.',
    },
  }),
  shortMorning: ruling({
    question: 'What if the communal deck cannot top everyone up?',
    clauses: ['DC-5'],
    default: 'seat-order',
    why: 'It is the simplest.',
    readings: {
      'seat-order': ({ me }) => me,
      'round-robin': ({ rival }) => rival,
    },
    meanings: {
      'seat-order': 'Each fills their hand in turn from the first player, and the rest play short.',
      'round-robin': 'Those who are short take one kid at a time, from the first player.',
    },
  }),
  rotation: ruling({
    question: 'When does the first player move on, since the picks start with the new one?',
    clauses: ['DC-15', 'DC-16'],
    default: 'before-picks',
    why: 'It honours the word "new", and moves the role once.',
    readings: {
      'before-picks': (_, moment) => moment === 'before picks',
      'after-picks': (_, moment) => moment === 'after picks',
      twice: () => true,
    },
    meanings: {
      'before-picks': 'Before the picks.',
      'after-picks': 'After the picks.',
      twice: 'Both before and after.',
    },
  }),
  scatterStack: ruling({
    question: 'Which stack does scatter push?',
    clauses: ['DC-24'],
    default: 'own-square',
    why: 'No other reading leaves the square empty. A push is not a flight.',
    readings: {
      'own-square': (_, here) => ({ from: here, staying: 0 }),
      'neighbour-square': (_, here, way) => ({ from: here.beside(way), staying: 0 }),
      'under-pusher': (_, here) => ({ from: here, staying: 1 }),
    },
    meanings: {
      'own-square': "The pusher's own, with the pusher riding on top.",
      'neighbour-square': 'The one next to the pusher, which goes a square further off.',
      'under-pusher': 'The kids beneath the pusher, which stays.',
    },
  }),
  destructionPrice: ruling({
    question: 'Which graduation does a destruction cost?',
    clauses: ['DC-25'],
    default: 'forgone',
    why: 'It needs no further rule.',
    readings: {
      forgone: () => 0,
      'pay-point': (_, player) => (scoreOf(player) > 0 ? 1 : 0),
      'pay-debt': () => 1,
    },
    meanings: {
      forgone: 'The one that the destroyer would have had, since it goes with the stack.',
      'pay-point': 'A point as well, if its player has one.',
      'pay-debt': 'A point as well, even if the score goes below zero.',
    },
  }),
  landing: ruling({
    question: 'Where in a stack do fleeing kids land?',
    clauses: ['DC-20', 'DC-27'],
    default: 'on-top',
    why: 'A flight can hand over a square, and the scarer has no say in where kids go.',
    readings: {
      'on-top': () => 'on top',
      'scarer-orders': () => 'as the scarer likes',
      underneath: () => 'underneath',
    },
    meanings: {
      'on-top': 'On top, in the reading order of the squares that they left, lowest kid first.',
      'scarer-orders': "On top, in the order that the scarer's player chooses.",
      underneath: 'Beneath the kids that are already there.',
    },
  }),
  chain: ruling({
    question: 'Does a kid use its ability when it lands?',
    clauses: ['DC-7', 'DC-20'],
    default: 'placement-only',
    why: 'The text resolves an ability only on placing.',
    readings: {
      'placement-only': () => false,
      retrigger: () => true,
    },
    meanings: {
      'placement-only': 'It does not.',
      retrigger: 'Each kid that lands and is still on top uses it for its owner, in reading order.',
    },
  }),
  adjacency: ruling({
    question: 'Which squares are neighbours?',
    clauses: ['DC-21', 'DC-24'],
    default: 'orthogonal',
    why: 'Otherwise one lock in the middle would shut every other square.',
    readings: {
      orthogonal: () => FOUR_WAYS,
      'eight-way': () => EIGHT_WAYS,
    },
    meanings: { orthogonal: 'Those that share a side.', 'eight-way': 'Those that share a side or a corner.' },
  }),
  lockDuration: ruling({
    question: 'How long does a lock hold?',
    clauses: ['DC-21'],
    default: 'while-on-top',
    why: 'It can be read from the room alone.',
    readings: {
      'while-on-top': () => 'while on top',
      'all-day': () => 'all day',
    },
    meanings: {
      'while-on-top': 'While its kid is on top of a square, wherever that is.',
      'all-day': 'Until the bell, around the square where its kid was placed.',
    },
  }),
  abilityDuty: ruling({
    question: 'May an ability be declined?',
    clauses: ['DC-7', 'DC-19'],
    default: 'mandatory',
    why: 'A backfire that could be declined would never go off.',
    readings: {
      mandatory: () => false,
      optional: () => true,
    },
    meanings: {
      mandatory: 'It is carried out as far as it can be.',
      optional: 'Its player may decline the whole of it, though a lock holds regardless.',
    },
  }),
  overnightEffects: ruling({
    question: 'Do skips and reversals outlast the bell?',
    clauses: ['DC-6', 'DC-22'],
    default: 'expire',
    why: 'Each day starts with the first player and goes clockwise.',
    readings: {
      expire: () => false,
      'carry-over': () => true,
    },
    meanings: { expire: 'They end with the day.', 'carry-over': 'They last into the next day.' },
  }),
  topUp: ruling({
    question: 'What becomes of a top-up that was not played?',
    clauses: ['DC-5'],
    default: 'kept',
    why: 'It was drawn like any other kid.',
    readings: {
      kept: () => false,
      removed: () => true,
    },
    meanings: { kept: 'Its player keeps it.', removed: 'It leaves the game at the bell.' },
  }),
  tie: ruling({
    question: 'Who wins with equal graduates?',
    clauses: ['DC-17'],
    default: 'shared',
    why: 'The text gives no tie-break.',
    readings: {
      shared: (_, leaders) => leaders,
      'smaller-deck': (_, leaders) => highest(leaders, (player) => -kidsOwnedBy(player)),
    },
    meanings: { shared: 'They all do.', 'smaller-deck': 'Whichever of them owns fewest kids.' },
  }),
} satisfies Rulings<Daycare>;

export const houses: Record<string, House<Daycare, typeof rulings>> = {
  'as-written': {
    about: 'The most literal readings of the text',
    rulings: { shortEnrolment: 'exactly-one', leftoverHand: 'keep-plus-five' },
  },
};
