import { type House, type Rulings, ruling } from '../../engine/spec/index.ts';
import { holdsPerfectSpell, isOverLimit, marginOf } from '../../machines/doubledore/spells.ts';
import type { Doubledore } from '../../machines/doubledore/types.ts';

export const rulings = {
  pace: ruling({
    question: 'Who acts next?',
    clauses: ['DD-7'],
    core: true,
    stated: true,
    default: 'free',
    why: 'The text lets each player go at their own speed. Solving for best play needs turns.',
    readings: {
      free: () => false,
      alternate: () => true,
    },
    meanings: {
      free: 'Either player may make the next flip, cast or discard.',
      alternate: 'P1 starts, a turn ends with a cast and its refill, and a player who cannot act is passed over.',
    },
  }),
  aceRank: ruling({
    question: 'What number is an ace?',
    clauses: ['DD-18', 'DD-19', 'DD-20'],
    core: true,
    default: 'low',
    why: 'A low sock never outranks a monster, so it is never removed.',
    readings: {
      low: () => 1,
      high: () => 14,
    },
    meanings: { low: 'An ace is 1.', high: 'An ace is 14, above a king.' },
  }),
  sockCasting: ruling({
    question: 'May a sock be cast?',
    clauses: ['DD-8', 'DD-17'],
    core: true,
    default: 'allowed',
    why: 'Any spell may be cast, and the text makes no exception.',
    readings: {
      allowed: () => true,
      never: () => false,
    },
    meanings: {
      allowed: 'A sock is a spell like any other.',
      never: 'A sock is never cast, so a lone sock counts as an empty book.',
    },
  }),
  sockLocation: ruling({
    question: 'What counts as having a sock?',
    clauses: ['DD-8', 'DD-15'],
    core: true,
    default: 'in-book',
    why: 'Both players can see a book, and this explains why a flipped sock is announced.',
    readings: {
      'in-book': () => undefined,
      'any-own-pile': (_, to) => to.owner,
      'ever-held': ({ me }) => me.index,
    },
    meanings: {
      'in-book': 'The sock must be in your book.',
      'any-own-pile': 'It may be in your book or discard, or in your dungeon once it has been seen.',
      'ever-held': 'It is enough that it was once in your book.',
    },
  }),
  overflowDestination: ruling({
    question: 'Where does a sixth spell go?',
    clauses: ['DD-4', 'DD-9'],
    core: true,
    default: 'rival-discard',
    why: 'The text says what discarding means in this game.',
    readings: {
      'rival-discard': ({ rival }) => rival.discard,
      removed: ({ table }) => table.removed,
      'own-discard': ({ me }) => me.discard,
    },
    meanings: {
      'rival-discard': "It goes to the rival's discard.",
      removed: 'It is removed from play.',
      'own-discard': 'It goes to your own discard, as in most card games.',
    },
  }),
  refillTrigger: ruling({
    question: 'What if a flip is due but the dungeon is empty?',
    clauses: ['DD-14', 'DD-23'],
    core: true,
    default: 'on-demand',
    why: 'Read literally, a spell at the bottom of a dungeon jams its player.',
    readings: {
      'on-demand': () => true,
      'after-monster-only': () => false,
    },
    meanings: {
      'on-demand': 'Refill it then, as after a fight.',
      'after-monster-only': 'A dungeon is refilled only after a fight.',
    },
  }),
  shortCentre: ruling({
    question: 'What if the centre has fewer than three cards?',
    clauses: ['DD-24'],
    core: true,
    default: 'take-rest',
    why: 'It invents the least, and never jams.',
    readings: {
      'take-rest': () => 'take what is left',
      'need-three': () => 'no refill',
      'recycle-removed': () => 'recycle',
    },
    meanings: {
      'take-rest': 'Take what is left, even if that is nothing.',
      'need-three': 'Without three cards there is no refill at all.',
      'recycle-removed': 'First shuffle the removed spells into the centre.',
    },
  }),
  nothingToFlip: ruling({
    question: 'What if your dungeon, your discard and the centre are all empty?',
    clauses: ['DD-13', 'DD-23'],
    core: true,
    default: 'wait',
    why: 'The rival then has every monster, and so can act.',
    readings: {
      wait: () => 'wait',
      win: () => 'win',
      lose: () => 'lose',
    },
    meanings: {
      wait: 'Wait until the rival sends you a card.',
      win: 'You have cleared your dungeon, and win.',
      lose: 'You cannot go on, and lose.',
    },
  }),
  outOfSpells: ruling({
    question: 'When does an empty book lose the game?',
    clauses: ['DD-21'],
    core: true,
    default: 'at-monster',
    why: 'The rule stands inside the step that fights a monster.',
    readings: {
      'at-monster': ({ me }) => !me.monster.isEmpty,
      'at-once': () => true,
    },
    meanings: {
      'at-monster': 'You lose when you face a monster with no spell.',
      'at-once': 'You lose as soon as you have no spell.',
    },
  }),
  lossOutcome: ruling({
    question: 'Does a loss make the rival the winner, without both socks?',
    clauses: ['DD-8', 'DD-21'],
    core: true,
    default: 'rival-wins',
    why: 'Every game then has one winner, and the ending still says how it was won.',
    readings: {
      'rival-wins': () => 'rival wins',
      'nobody-wins': () => 'nobody wins',
      'survivor-plays-on': () => 'rival plays on',
    },
    meanings: {
      'rival-wins': 'The rival wins.',
      'nobody-wins': 'The game ends with no winner.',
      'survivor-plays-on': 'The rival plays on alone, and still needs both socks.',
    },
  }),
  refillOrder: ruling({
    question: 'In what order does the discard become the dungeon?',
    clauses: ['DD-23'],
    core: true,
    default: 'flip',
    why: 'The text mentions no shuffle.',
    readings: {
      flip: () => 'turn over',
      shuffle: () => 'shuffle',
      'newest-first': () => 'as it lies',
    },
    meanings: {
      flip: 'The pile is turned over, so its oldest card is on top.',
      shuffle: 'The pile is shuffled.',
      'newest-first': 'Its newest card stays on top.',
    },
  }),
  faceRanks: ruling({
    question: 'What numbers are the jack, queen and king?',
    clauses: ['DD-18', 'DD-19', 'DD-20'],
    default: 'ordered',
    why: 'It is the usual convention.',
    readings: {
      ordered: (_, card) => card.rank,
      'all-ten': () => 10,
    },
    meanings: { ordered: 'They are 11, 12 and 13.', 'all-ten': 'Each is 10.' },
  }),
  winTiming: ruling({
    question: 'What if the second sock arrives as the sixth spell?',
    clauses: ['DD-4', 'DD-8'],
    default: 'before-overflow',
    why: 'The condition for winning is already met.',
    readings: {
      'before-overflow': () => true,
      'after-overflow': (play) => !isOverLimit(play),
    },
    meanings: {
      'before-overflow': 'You win before you discard.',
      'after-overflow': 'You discard first, and win if you kept both.',
    },
  }),
  overflowTiming: ruling({
    question: 'When is a full book trimmed?',
    clauses: ['DD-4'],
    default: 'at-once',
    why: 'The limit allows no grace.',
    readings: {
      'at-once': () => true,
      'after-fight': () => false,
    },
    meanings: {
      'at-once': 'Discard before you flip again.',
      'after-fight': 'Keep every spell until the next monster is beaten.',
    },
  }),
  overflowChoice: ruling({
    question: 'Which spell leaves a full book?',
    clauses: ['DD-4'],
    default: 'any',
    why: 'The text singles none out.',
    readings: {
      any: () => false,
      newest: () => true,
    },
    meanings: { any: 'You choose.', newest: 'The spell that arrived last.' },
  }),
  forcedPerfect: ruling({
    question: 'Must you cast a matching spell if you have one?',
    clauses: ['DD-17', 'DD-18'],
    default: 'free-choice',
    why: 'Any spell may be cast.',
    readings: {
      'free-choice': () => true,
      'must-match': (play) => marginOf(play, play.choice) === 0 || !holdsPerfectSpell(play),
    },
    meanings: { 'free-choice': 'Cast whichever you like.', 'must-match': 'A perfect spell must be used.' },
  }),
  sendOrder: ruling({
    question: "Which reaches the rival's discard first, a low spell or its monster?",
    clauses: ['DD-20', 'DD-22'],
    default: 'spell-first',
    why: 'The second step comes before the third.',
    readings: {
      'spell-first': () => true,
      'monster-first': () => false,
    },
    meanings: { 'spell-first': 'The spell goes first.', 'monster-first': 'The monster goes first.' },
  }),
  centreOrder: ruling({
    question: 'How do the three centre cards land on the dungeon?',
    clauses: ['DD-24'],
    default: 'block',
    why: 'It is the simpler motion, and it matters only when the order of the centre is known.',
    readings: {
      block: () => true,
      'one-by-one': () => false,
    },
    meanings: {
      block: 'They are lifted together, and keep their order.',
      'one-by-one': 'They are dealt singly, which reverses them.',
    },
  }),
  startingSocks: ruling({
    question: 'May a starting book hold a sock?',
    clauses: ['DD-10'],
    default: 'allowed',
    why: 'The deal is at random.',
    readings: {
      allowed: () => true,
      redeal: () => false,
    },
    meanings: { allowed: 'It may.', redeal: 'A book with a sock is dealt again.' },
  }),
  repetition: ruling({
    question: 'What if a position comes back?',
    clauses: ['DD-8'],
    default: 'play-on',
    why: 'The text has no draw.',
    readings: {
      'play-on': () => false,
    },
    meanings: { 'play-on': 'Play goes on.' },
    notModelled: { draw: 'A draw on the first repeat depends on the whole history of a game, which no table holds.' },
  }),
} satisfies Rulings<Doubledore>;

export const houses: Record<string, House<Doubledore, typeof rulings>> = {
  'as-written': {
    about: 'The most literal readings of the text',
    rulings: { refillTrigger: 'after-monster-only', shortCentre: 'need-three' },
  },
};
