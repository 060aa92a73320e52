import { type House, type Rulings, ruling } from '../../engine/spec/index.ts';
import { canAttack, canStepIn, damageAfter, hasLoneBoss } from '../../machines/doodle-duel/combat.ts';
import type { DoodleDuel } from '../../machines/doodle-duel/types.ts';

export const rulings = {
  handSource: ruling({
    question: 'How do cards reach a hand, when no rule deals or draws any?',
    clauses: ['DU-6', 'DU-13'],
    core: true,
    default: 'draw-up',
    why: 'It gives both the shuffle and the hand a purpose.',
    readings: {
      'draw-up': () => 'drawn',
      'whole-deck': () => 'whole deck',
      'no-draw': () => 'nowhere',
    },
    meanings: {
      'draw-up': 'Before each Prep, draw until you hold hand-size cards. Nobody discards.',
      'whole-deck': 'Your whole deck is your hand.',
      'no-draw': 'Nobody draws, just as the text has it.',
    },
  }),
  spentDoodles: ruling({
    question: 'Where does a payment go?',
    clauses: ['DU-9', 'DU-10'],
    core: true,
    default: 'recycle',
    why: 'If payments vanish, a game can become impossible to win.',
    readings: {
      recycle: ({ me }) => me.spent,
      gone: ({ me }) => me.outOfGame,
      'to-hand': ({ me }) => me.hand,
    },
    meanings: {
      recycle: 'To a spent pile, which is shuffled into a new deck when a draw finds none.',
      gone: 'Out of the game.',
      'to-hand': "Back to the hand, as a shield's Doodles do.",
    },
  }),
  emptyPrep: ruling({
    question: 'What if you have no card to lay in Prep?',
    clauses: ['DU-13'],
    core: true,
    default: 'lay-none',
    why: 'It adds no third way to win.',
    readings: {
      'lay-none': () => 'lay none',
      'must-lay': () => 'must lay',
      lose: () => 'lose',
    },
    meanings: {
      'lay-none': 'You lay nothing, and the round goes on.',
      'must-lay': 'You must lay a card all the same, so play stops.',
      lose: 'You lose. If neither player has a card, the game is drawn.',
    },
  }),
  attacksPerTurn: ruling({
    question: 'How many attacks may you make in a round?',
    clauses: ['DU-26', 'DU-27'],
    core: true,
    default: 'unlimited',
    why: 'The text gives a price and no limit.',
    readings: {
      unlimited: () => undefined,
      'once-per-fighter': (_, fighter) => fighter.isResting,
      once: ({ me }) => me.hasStopped,
    },
    meanings: {
      unlimited: 'As many as you can pay for.',
      'once-per-fighter': 'One with your Boss, and one with each guard.',
      once: 'One.',
    },
  }),
  attackCost: ruling({
    question: 'What does a roll of two dice cost?',
    clauses: ['DU-27', 'DU-29'],
    core: true,
    default: 'per-attack',
    why: 'The text treats an attack and a roll as the same thing.',
    readings: {
      'per-attack': ({ dials }) => dials.attackPrice,
      'per-die': ({ dials }) => dials.attackPrice * dials.dice,
    },
    meanings: { 'per-attack': 'One Doodle pays for both dice.', 'per-die': 'Each die costs a Doodle.' },
  }),
  doubleOrder: ruling({
    question: "Is a lone Boss's damage doubled before or after defence?",
    clauses: ['DU-8', 'DU-30'],
    core: true,
    default: 'double-first',
    why: "The text's examples double the roll itself.",
    readings: {
      'double-first': ({ dials }, roll, cancelled) => roll * dials.loneBossMultiplier - cancelled,
      'defend-first': ({ dials }, roll, cancelled) => (roll - cancelled) * dials.loneBossMultiplier,
    },
    meanings: {
      'double-first': 'Double the roll, then take off the defence.',
      'defend-first': 'Take off the defence, then double what is left.',
    },
  }),
  guardEffect: ruling({
    question: 'May a Boss be attacked while it has a guard?',
    clauses: ['DU-8', 'DU-28'],
    core: true,
    default: 'stops-doubling',
    why: 'The rule on choosing a target makes no exception.',
    readings: {
      'stops-doubling': () => true,
      'blocks-targeting': ({ rival }) => hasLoneBoss(rival),
    },
    meanings: {
      'stops-doubling': 'Yes. A guard only stops the doubling, which is judged at each attack.',
      'blocks-targeting': 'No. Its guards must fall first.',
    },
  }),
  bossShield: ruling({
    question: 'May a Boss have a shield?',
    clauses: ['DU-20', 'DU-24'],
    core: true,
    default: 'allowed',
    why: 'A Boss is a Character card.',
    readings: {
      allowed: () => true,
      forbidden: () => false,
    },
    meanings: { allowed: 'It may.', forbidden: 'Only other Characters may.' },
  }),
  shieldStacking: ruling({
    question: 'May one Character have several shields?',
    clauses: ['DU-20', 'DU-23'],
    core: true,
    default: 'single',
    why: 'The text speaks of removing the shield, as if there were only one.',
    readings: {
      single: (_, { shields }) => shields.isEmpty,
      stack: () => true,
    },
    meanings: {
      single: 'It may have only one at a time.',
      stack: 'It may have any number, and each attack breaks one.',
    },
  }),
  shieldAndDefence: ruling({
    question: 'What does defence do for a shielded Character?',
    clauses: ['DU-22', 'DU-30', 'DU-32'],
    core: true,
    default: 'both-spent',
    why: 'Defence is offered with no exception, and comes before the shield is checked.',
    readings: {
      'shield-first': () => 'no defence',
      'both-spent': () => 'shield breaks',
      'defence-saves-shield': () => 'full defence saves it',
    },
    meanings: {
      'shield-first': 'None is offered, and the shield breaks.',
      'both-spent': 'Nothing. You may pay, and the shield breaks anyway.',
      'defence-saves-shield': 'If it cancels all the damage, the shield stays.',
    },
  }),
  fieldCapBoss: ruling({
    question: 'Is the Boss one of the five Active Characters?',
    clauses: ['DU-8', 'DU-19', 'DU-28'],
    core: true,
    default: 'excluded',
    why: 'The attack rule names the Boss apart from them, and the six Characters of a deck make a Boss and five. The word "other" in the Boss rule points the opposite way.',
    readings: {
      excluded: ({ dials }) => dials.fieldCap,
      included: ({ dials }) => dials.fieldCap - 1,
    },
    meanings: {
      excluded: 'No, so there is room for five guards.',
      included: 'Yes, so there is room for four guards.',
    },
  }),
  winTiming: ruling({
    question: 'Does a beaten player still get their turn to attack?',
    clauses: ['DU-26', 'DU-36'],
    core: true,
    default: 'at-once',
    why: 'The first player to reach a goal wins.',
    readings: {
      'at-once': () => true,
      'end-of-round': () => false,
    },
    meanings: {
      'at-once': 'No. The game ends with the winning hit.',
      'end-of-round': 'Yes. The round is played out, and if both players reach a goal it is a draw.',
    },
  }),
  battleOrder: ruling({
    question: "In what order do the two players' attacks come?",
    clauses: ['DU-25', 'DU-26'],
    default: 'blocks',
    why: 'It is the simplest way for one player to attack first.',
    readings: {
      blocks: () => false,
      'one-each': () => true,
    },
    meanings: {
      blocks: 'The first striker makes all their attacks, and then the other player does.',
      'one-each': 'They take turns, one attack at a time. A player who stops is finished for the round.',
    },
  }),
  attackDuty: ruling({
    question: 'Must you attack?',
    clauses: ['DU-26', 'DU-27'],
    default: 'optional',
    why: 'A player must be able to save Doodles for defence.',
    readings: {
      optional: () => true,
      'if-able': (play) => !canAttack(play),
    },
    meanings: {
      optional: 'You may stop whenever you like.',
      'if-able': 'You must attack for as long as you can.',
    },
  }),
  fieldOrder: ruling({
    question: 'Who buys first in Field and Shield?',
    clauses: ['DU-16'],
    default: 'first-striker-first',
    why: 'It needs no further hidden step.',
    readings: {
      'first-striker-first': () => 'striker first',
      'first-striker-last': () => 'striker last',
      secret: () => 'secret',
    },
    meanings: {
      'first-striker-first': "The round's first striker does all their buying first.",
      'first-striker-last': "The round's first striker buys last.",
      secret:
        'Neither sees what the other buys: the first striker writes orders, which are opened once the other has bought.',
    },
  }),
  firstStriker: ruling({
    question: 'Who strikes first in the first round?',
    clauses: ['DU-25'],
    default: 'seat-one',
    why: 'The seats are otherwise alike, and there is less to search.',
    readings: {
      'seat-one': () => false,
      random: () => true,
    },
    meanings: { 'seat-one': 'P1 does.', random: 'A toss decides.' },
  }),
  overspend: ruling({
    question: 'May you pay for more defence than you need?',
    clauses: ['DU-31'],
    stated: true,
    default: 'allowed',
    why: 'The text says what happens when you do.',
    readings: {
      allowed: () => true,
      capped: (play, doodles) => doodles === 0 || damageAfter(play, doodles - 1) > 0,
    },
    meanings: {
      allowed: 'You may, and the extra is wasted.',
      capped: 'You may pay only as many Doodles as it takes to cancel the attack.',
    },
  }),
  replacement: ruling({
    question: 'Who may activate for 2 after a defeat?',
    clauses: ['DU-35'],
    default: 'owner',
    why: 'The lower price is there to fill the gap.',
    readings: {
      owner: () => false,
      'either-player': () => true,
    },
    meanings: {
      owner: "The fallen Character's owner, once for each defeat, in the middle of Battle.",
      'either-player': 'The owner may, and then the attacker may too.',
    },
  }),
  fullField: ruling({
    question: 'What if you activate with a full battlefield?',
    clauses: ['DU-17', 'DU-19'],
    default: 'illegal',
    why: 'It avoids a payment that buys nothing.',
    readings: {
      illegal: () => false,
      'pay-and-stay': () => true,
    },
    meanings: { illegal: 'You may not.', 'pay-and-stay': 'You pay, and the Character stays on the bench.' },
  }),
  freshFighter: ruling({
    question: 'May a Character attack in the round of its activation?',
    clauses: ['DU-17', 'DU-18'],
    default: 'ready',
    why: 'Any Character on the battlefield can attack.',
    readings: {
      ready: () => true,
      'next-round': () => false,
    },
    meanings: { ready: 'It may.', 'next-round': 'It must wait for the next round.' },
  }),
  overkill: ruling({
    question: 'What if the damage is more than the HP that is left?',
    clauses: ['DU-32', 'DU-33'],
    default: 'lost',
    why: 'Otherwise HP would go below zero.',
    readings: {
      lost: () => 0,
      'exact-zero': () => -1,
    },
    meanings: {
      lost: 'HP stops at 0, and the rest is lost.',
      'exact-zero': 'Only exactly 0 defeats. An overshoot leaves the Character at -1, undefeated.',
    },
  }),
  characterDefence: ruling({
    question: 'How does a Character defend?',
    clauses: ['DU-8', 'DU-11'],
    default: 'by-guarding',
    why: 'It invents nothing.',
    readings: {
      'by-guarding': () => false,
      intercept: (play) => play.me.guards.some((guard) => canStepIn(play, guard)),
    },
    meanings: {
      'by-guarding': 'Only by sparing its Boss the double damage.',
      intercept: 'After the roll, a guard may take a hit that was meant for another.',
    },
  }),
  deckFiller: ruling({
    question: 'What are the other 22 cards, and is the Boss one of the 52?',
    clauses: ['DU-4', 'DU-5', 'DU-6'],
    default: 'either-kind',
    why: 'The text names only two kinds of card.',
    readings: {
      'either-kind': () => false,
      'boss-extra': () => true,
    },
    meanings: {
      'either-kind': 'They are more Doodles and Characters, and the Boss comes out of the 52.',
      'boss-extra': 'They are more Doodles and Characters, and the Boss is a 53rd card.',
    },
  }),
  trophies: ruling({
    question: 'Who keeps the defeated cards?',
    clauses: ['DU-34'],
    stated: true,
    default: 'each-keeps',
    why: "The rule on damage gives each fallen card to the opponent. The summary's word, victors, is looser.",
    readings: {
      'each-keeps': () => true,
      'match-winner': (_, player) => player.wins.value,
      returned: () => false,
    },
    meanings: {
      'each-keeps': 'Each player keeps what they defeated, a Boss included.',
      'match-winner': 'Only the winner of the game keeps what they defeated.',
      returned: 'Every card goes back to its owner after the game.',
    },
  }),
  stalemate: ruling({
    question: 'What if nobody attacks?',
    clauses: ['DU-36'],
    default: 'play-on',
    why: 'The text sets no limit.',
    readings: {
      'play-on': () => false,
      draw: () => true,
    },
    meanings: {
      'play-on': 'Play goes on.',
      draw: 'The game is drawn after idle-rounds rounds in a row with no attack.',
    },
  }),
} satisfies Rulings<DoodleDuel>;

export const houses: Record<string, House<DoodleDuel, typeof rulings>> = {
  'as-written': {
    about: 'The most literal readings of the text',
    rulings: { handSource: 'no-draw', emptyPrep: 'must-lay', spentDoodles: 'gone' },
  },
};
