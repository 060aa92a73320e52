import { type House, type Rulings, ruling } from '../../engine/spec/index.ts';
import { totalOf } from '../../machines/dark-cults/scores.ts';
import { admits, holdsLegalCard, isOverLimit, protagonistIsDead } from '../../machines/dark-cults/story.ts';
import type { DarkCults } from '../../machines/dark-cults/types.ts';

// The text is an encyclopedia's summary. Where it is silent, defaults lean on a rulebook that fans transcribed.
export const rulings = {
  opening: ruling({
    question: 'What does the first card follow?',
    clauses: ['DK-8', 'DK-10'],
    core: true,
    default: 'free-start',
    why: 'The text does not say, and the fan rulebook lays a Start.',
    readings: {
      'free-start': () => 'a free Start',
      'start-from-hand': () => 'a Start from hand',
      'any-card': () => 'any card',
    },
    meanings: {
      'free-start': 'A Start is laid before the deal, and nobody scores it.',
      'start-from-hand': 'Nothing can be played until someone plays a Start.',
      'any-card': 'Any card may be played first.',
    },
  }),
  nextSegment: ruling({
    question: 'How does a later segment open?',
    clauses: ['DK-7', 'DK-16', 'DK-21'],
    core: true,
    default: 'alternate-recycle',
    why: 'Turns still alternate, and the story never lacks a Start. The fan rulebook is nearer to offer-then-recycle.',
    readings: {
      'alternate-recycle': () => 'the old Start',
      'offer-then-recycle': () => 'an offered Start',
      'from-hand-only': () => 'a Start from hand',
      'any-card': () => 'any card',
    },
    meanings: {
      'alternate-recycle':
        "The closed segment's Start is laid again unscored (if it had none, any card opens), and the closer's rival moves.",
      'offer-then-recycle':
        'Life, then Death, may score a Start from hand without drawing, and the other moves; failing that, the old Start is laid again and Life moves.',
      'from-hand-only': 'Turns go on, but nothing can be played until someone plays a Start.',
      'any-card': "The closer's rival moves, and any card may be played.",
    },
  }),
  escapeEffect: ruling({
    question: 'Does an Escape close the segment?',
    clauses: ['DK-16', 'DK-17'],
    core: true,
    stated: true,
    default: 'closes',
    why: 'The text says so, although the fan rulebook disagrees.',
    readings: {
      closes: () => true,
      continues: () => false,
    },
    meanings: {
      closes: 'It closes the segment, as a Save does.',
      continues: "Nobody discards, and play goes on from the Escape's own follow list.",
    },
  }),
  penaltyTiming: ruling({
    question: 'When does a sixth card cost 3 points?',
    clauses: ['DK-14', 'DK-15'],
    core: true,
    default: 'after-pass',
    why: 'The text puts the sixth card down to passing.',
    readings: {
      'after-pass': (_, deed) => deed === 'passing',
      'on-draw': (_, deed) => deed === 'drawing',
      'unless-drawn-card-played': (_, deed) => deed === 'passing' || deed === 'playing another card',
    },
    meanings: {
      'after-pass': 'Only when you pass with it.',
      'on-draw': 'As soon as you draw it: pay and discard, and then play or pass.',
      'unless-drawn-card-played': 'After you play or pass, unless you played that very card.',
    },
  }),
  penaltyDiscard: ruling({
    question: 'After the penalty, can "as many as you like" be none?',
    clauses: ['DK-14', 'DK-15'],
    core: true,
    default: 'at-least-one',
    why: 'Otherwise the limit of five would not be true.',
    readings: {
      'at-least-one': (play) => !isOverLimit(play),
      'zero-allowed': () => true,
    },
    meanings: {
      'at-least-one': 'A hand of six must lose at least one card.',
      'zero-allowed': 'You may keep all six, and a seventh then costs nothing.',
    },
  }),
  urgentChoice: ruling({
    question: 'May you take a Pace card while you hold a legal card?',
    clauses: ['DK-18', 'DK-19'],
    core: true,
    stated: true,
    default: 'must-play',
    why: 'The text gives a Pace card only to a player who cannot play.',
    readings: {
      'must-play': (play) => !holdsLegalCard(play),
      'may-pace': () => true,
    },
    meanings: { 'must-play': 'A legal card must be played.', 'may-pace': 'You may always take a Pace card instead.' },
  }),
  urgentDraw: ruling({
    question: 'Does an urgent turn draw a Story card?',
    clauses: ['DK-18', 'DK-19'],
    core: true,
    default: 'after-play-only',
    why: 'The text has a draw after the play and none after the Pace card, and so does the fan rulebook.',
    readings: {
      'after-play-only': (_, laid) => laid === 'a Story card',
      always: () => true,
      never: () => false,
    },
    meanings: {
      'after-play-only': 'Draw after playing from hand, but not after a Pace card.',
      always: 'Draw after either.',
      never: 'An urgent turn has no draw.',
    },
  }),
  paceClears: ruling({
    question: 'Does urgency outlive a Pace card?',
    clauses: ['DK-18', 'DK-19'],
    core: true,
    default: 'clears',
    why: 'The fan rulebook lifts it. Otherwise two players with no legal card never draw again.',
    readings: {
      clears: () => true,
      persists: () => false,
    },
    meanings: {
      clears: 'The next player has a normal turn.',
      persists: 'Every turn is urgent until a Story card is played.',
    },
  }),
  paceFollow: ruling({
    question: 'What may follow a Pace card?',
    clauses: ['DK-10', 'DK-19'],
    core: true,
    default: 'last-story-card',
    why: 'It is the rule in the fan rulebook.',
    readings: {
      'last-story-card': (play, card) => admits(play, play.table.line.top, card),
      anything: () => true,
    },
    meanings: { 'last-story-card': 'Whatever the last Story card admits.', anything: 'Any Story card.' },
  }),
  paceSupply: ruling({
    question: 'What if the Pace cards run out?',
    clauses: ['DK-19'],
    core: true,
    default: 'reuse',
    why: 'It invents the least. The fan rulebook has ninth-closes.',
    readings: {
      reuse: () => 'never runs out',
      blocked: () => 'lasts one game',
      'ninth-closes': () => 'lasts one segment',
    },
    meanings: {
      reuse: 'They are used again, without limit.',
      blocked: 'Each is used once, and then a player who needs one cannot move.',
      'ninth-closes': 'Needing a ninth in one segment closes it, as if the protagonist were saved.',
    },
  }),
  gameEnd: ruling({
    question: 'Exactly when is the game over?',
    clauses: ['DK-22'],
    core: true,
    default: 'finish-turn',
    why: 'The deck ends the game, and the last card still counts. The fan rulebook has play-out.',
    readings: {
      'finish-turn': (_, moment) => moment === 'after a turn',
      'on-last-draw': () => true,
      'play-out': ({ table, seats }, moment) => moment === 'after a turn' && table.idleTurns.atLeast(seats.length),
    },
    meanings: {
      'finish-turn': "After the turn of the last draw, with its penalty but with no segment's discards or new Start.",
      'on-last-draw': 'The moment that the last card is drawn.',
      'play-out': 'Turns go on without draws until every player has passed in a row.',
    },
  }),
  discardFate: ruling({
    question: 'Where do discards and old lines go?',
    clauses: ['DK-15', 'DK-17', 'DK-22'],
    core: true,
    default: 'graveyard',
    why: "The deck is the game's clock, so it must run down.",
    readings: {
      graveyard: () => false,
      reshuffled: () => true,
    },
    meanings: { graveyard: 'They leave play.', reshuffled: 'They are shuffled back into the deck at once.' },
  }),
  deathCard: ruling({
    question: 'What is the "Death" card of the example, when no type has that name?',
    clauses: ['DK-3', 'DK-11'],
    default: 'means-end',
    why: "The fans' copy of that card shows End and Escape.",
    readings: {
      'means-end': (_, card) => card.type === 'end',
      'any-death-type': (_, card) => card.type === 'evil' || card.type === 'danger' || card.type === 'end',
    },
    meanings: { 'means-end': 'It is an End.', 'any-death-type': 'It is any Evil Character, Danger or End.' },
  }),
  lifePlaysEnd: ruling({
    question: 'Who scores when Life plays an End?',
    clauses: ['DK-3', 'DK-8'],
    default: 'player-only',
    why: 'The text scores a card for whoever plays it. The fan rulebook has death-gets-half.',
    readings: {
      'player-only': () => 0,
      'death-gets-half': (_, end) => Math.floor(end.death / 2),
    },
    meanings: {
      'player-only': 'Only Life scores, as for any card.',
      'death-gets-half': 'Death also gets half of what the End is worth to Death, rounded down.',
    },
  }),
  scoreFloor: ruling({
    question: 'Can the penalty take a total below zero?',
    clauses: ['DK-15'],
    default: 'negative',
    why: 'It is plain subtraction.',
    readings: {
      negative: ({ dials }) => dials.overflowPenalty,
      'floor-zero': (play) => Math.min(play.dials.overflowPenalty, totalOf(play).value),
    },
    meanings: { negative: 'It can.', 'floor-zero': 'A total stops at zero.' },
  }),
  segmentDiscard: ruling({
    question: 'Who discards when a segment closes?',
    clauses: ['DK-17'],
    default: 'both',
    why: 'The text speaks of the players, in the plural.',
    readings: {
      both: () => true,
      'closer-only': ({ me, table }) => table.closer.is(me),
    },
    meanings: {
      both: "Everyone may, face down and Life first, after any draw that ends the closer's turn.",
      'closer-only': 'Only the player who closed it.',
    },
  }),
  newProtagonist: ruling({
    question: 'What does a death reset?',
    clauses: ['DK-5', 'DK-21'],
    default: 'nothing',
    why: 'The text says only that the game goes on.',
    readings: {
      nothing: () => false,
      redeal: () => true,
    },
    meanings: {
      nothing: 'Hands and totals stay as they are.',
      redeal: 'Every hand is discarded, and each player takes one card, as at the start.',
    },
  }),
  handVisibility: ruling({
    question: 'Are hands secret?',
    clauses: ['DK-5', 'DK-13'],
    default: 'hidden',
    why: 'They are in the fan rulebook.',
    readings: {
      hidden: () => 'owner',
      open: () => 'all',
    },
    meanings: { hidden: 'You see only your own hand, even in a team.', open: 'Hands lie face up.' },
  }),
  narration: ruling({
    question: 'Can a poor tale undo a play?',
    clauses: ['DK-9'],
    default: 'flavour',
    why: 'The text names no judge.',
    readings: {
      flavour: () => false,
    },
    meanings: { flavour: 'A legal card stands, whatever is told.' },
    notModelled: { veto: 'Whether a tale suits its card is a matter of taste, which no table holds.' },
  }),
  tie: ruling({
    question: 'Who wins on equal totals?',
    clauses: ['DK-23'],
    default: 'draw',
    why: 'The text has no tie-break.',
    readings: {
      draw: () => 'nobody',
      'protagonist-decides': (play) => (protagonistIsDead(play) ? 'death' : 'life'),
    },
    meanings: {
      draw: 'The game is drawn.',
      'protagonist-decides': 'Life wins, unless the last Story card was an End.',
    },
  }),
} satisfies Rulings<DarkCults>;

export const houses: Record<string, House<DarkCults, typeof rulings>> = {
  'as-written': {
    about: 'The most literal readings of the text',
    rulings: { nextSegment: 'from-hand-only', penaltyDiscard: 'zero-allowed', paceSupply: 'blocked' },
  },
};
