/**
 * Doodle Duel, by Lindberg Studios. Each round both players secretly lay cards, bank the Doodles and bench the
 * Characters among them, spend Doodles on guards and shields, then pay to roll dice at each other. Defeating the
 * Boss, or three other Characters, wins. Not modelled: the collections that a series of games builds up.
 */
import { and, not } from 'xstate';
import { cites, type MachineSpec, statechart } from '../../engine/spec/index.ts';
import { actions } from './actions.ts';
import { guards } from './guards.ts';
import { moves } from './moves.ts';
import { table } from './table.ts';
import type { DoodleDuel } from './types.ts';

const { createMachine, createStateConfig } = statechart<DoodleDuel, typeof guards, typeof actions>();

const BOSS_FROM_DECK = { clauses: ['DU-6'], under: ['deck-filler=either-kind'] };
const SECRET_ORDERS = { under: ['field-order=secret'] };
const INTERCEPTION = { clauses: ['DU-11'], under: ['character-defence=intercept'] };
const EITHER_REPLACES = { clauses: ['DU-35'], under: ['replacement=either-player'] };
const LATE_WIN = { clauses: ['DU-26', 'DU-36'], under: ['win-timing=end-of-round'] };

const setUp = createStateConfig({
  meta: cites('DU-4', 'DU-5', 'DU-6'),
  entry: 'pickUpDecks',
  initial: 'choosingBosses',
  states: {
    choosingBosses: {
      always: { guard: 'deckFiller', target: 'shuffling', meta: { under: ['deck-filler=boss-extra'] } },
      on: {
        CHOOSE_BOSS: [
          { guard: 'strikesFirst', actions: ['fieldBoss', 'passTurn'], meta: BOSS_FROM_DECK },
          { actions: 'fieldBoss', target: 'shuffling', meta: BOSS_FROM_DECK },
        ],
      },
    },
    shuffling: {
      entry: 'shuffleDecks',
      always: { guard: not('firstStriker'), target: '#round', meta: { under: ['first-striker=seat-one'] } },
      on: { TOSS: { actions: 'settleToss', target: '#round', meta: { under: ['first-striker=random'] } } },
    },
  },
});

const drawing = createStateConfig({
  entry: ['turnToFirstStriker', 'countRound'],
  on: { DRAW: { actions: 'draw' } },
  always: [
    { guard: 'mustReshuffle', actions: 'reshuffle' },
    { guard: 'mustTakeBackSpent', actions: 'takeBackSpent', meta: { under: ['hand-source=whole-deck'] } },
    { guard: and(['hasDrawn', 'strikesFirst']), actions: 'passTurn' },
    {
      guard: and(['hasDrawn', 'emptyHandLoses']),
      actions: 'loseIfEmptyHanded',
      target: '#out-of-cards',
      meta: { under: ['empty-prep=lose'] },
    },
    { guard: 'hasDrawn', actions: 'passTurn', target: 'prep' },
  ],
});

const layingCards = createStateConfig({
  initial: 'laying',
  states: {
    laying: {
      on: { LAY: { actions: 'lay', target: 'laid', meta: cites('DU-13') } },
      always: { guard: 'laysNothing', target: 'laid', meta: { under: ['empty-prep=lay-none'] } },
    },
    laid: { type: 'final' },
  },
});

const purchases = createStateConfig({
  on: {
    ACTIVATE: [
      {
        guard: and(['canActivate', 'hasRoom']),
        actions: ['payToActivate', 'fieldCharacter'],
        meta: cites('DU-17', 'DU-19'),
      },
      {
        guard: and(['canActivate', 'fullField']),
        actions: 'payToActivate',
        meta: { clauses: ['DU-19'], under: ['full-field=pay-and-stay'] },
      },
    ],
    SHIELD: { guard: 'canShield', actions: 'buyShield', meta: cites('DU-20', 'DU-21', 'DU-24') },
  },
}).on;

const fieldAndShield = createStateConfig({
  meta: cites('DU-9', 'DU-10', 'DU-16'),
  initial: 'takingPlaces',
  states: {
    takingPlaces: {
      always: [
        { guard: 'buysInSecret', target: 'writingOrders', meta: SECRET_ORDERS },
        {
          guard: 'strikerBuysLast',
          actions: 'passTurn',
          target: 'buyingFirst',
          meta: { under: ['field-order=first-striker-last'] },
        },
        { target: 'buyingFirst', meta: { under: ['field-order=first-striker-first'] } },
      ],
    },
    buyingFirst: { on: { ...purchases, DONE: { actions: 'passTurn', target: 'buyingSecond' } } },
    // If one player commits unseen, the other may buy in the open: neither learns anything before choosing.
    writingOrders: {
      on: {
        ORDER: { guard: 'canOrder', actions: 'writeOrder', meta: SECRET_ORDERS },
        DONE: { actions: 'passTurn', target: 'buyingSecond', meta: SECRET_ORDERS },
      },
    },
    buyingSecond: {
      on: {
        ...purchases,
        DONE: [
          { guard: 'buysInSecret', actions: 'passTurn', target: 'openingOrders', meta: SECRET_ORDERS },
          { target: '#battle' },
        ],
      },
    },
    openingOrders: { always: { actions: 'carryOutOrders', target: '#battle', meta: SECRET_ORDERS } },
  },
});

/** From the roll until the damage is dealt, `me` is the defender. */
const underAttack = createStateConfig({
  entry: 'passTurn',
  initial: 'bracing',
  states: {
    bracing: {
      always: { guard: not('characterDefence'), target: 'defending' },
      on: { TAKE_HIT: { guard: 'canTakeHit', actions: 'takeHit', target: 'defending', meta: INTERCEPTION } },
    },
    defending: {
      always: [
        { guard: 'bankIsEmpty', target: 'resolving' },
        {
          guard: and(['isShielded', 'shieldComesFirst']),
          target: 'resolving',
          meta: { under: ['shield-and-defence=shield-first'] },
        },
      ],
      on: {
        DEFEND: { guard: 'mayDefend', actions: 'payToDefend', target: 'resolving', meta: cites('DU-30', 'DU-31') },
      },
    },
    resolving: {
      always: [
        {
          guard: and(['isShielded', 'defenceSavesShield']),
          target: '#attackOver',
          meta: { under: ['shield-and-defence=defence-saves-shield'] },
        },
        { guard: 'isShielded', actions: 'breakShield', target: '#attackOver', meta: cites('DU-22', 'DU-23', 'DU-32') },
        { guard: 'victimIsLoneBoss', actions: 'takeDoubleDamage', target: 'wounded', meta: cites('DU-8', 'DU-32') },
        { actions: 'takeDamage', target: 'wounded', meta: cites('DU-32') },
      ],
    },
    wounded: {
      always: [
        {
          guard: and(['bossIsAtZero', 'winTiming']),
          actions: ['clearAttack', 'lose'],
          target: '#boss-defeated',
          meta: { clauses: ['DU-2'], under: ['win-timing=at-once'] },
        },
        { guard: 'guardIsAtZero', actions: 'loseGuard', target: '#guardFallen', meta: cites('DU-33', 'DU-34') },
        { target: '#attackOver' },
      ],
    },
  },
});

const battle = createStateConfig({
  id: 'battle',
  meta: cites('DU-11', 'DU-26'),
  entry: 'turnToFirstStriker',
  initial: 'nextAttacker',
  states: {
    nextAttacker: {
      always: [
        { guard: 'hasAttackLeft', target: 'attacking' },
        { guard: 'rivalHasAttackLeft', actions: 'passTurn', target: 'attacking', meta: cites('DU-26') },
        { target: '#roundOver' },
      ],
    },
    attacking: {
      on: {
        ATTACK: {
          guard: and(['fighterIsReady', 'targetIsOpen']),
          actions: ['payToAttack', 'rollDice'],
          target: 'underAttack',
          meta: cites('DU-18', 'DU-27', 'DU-28', 'DU-29'),
        },
        STOP: { guard: 'attackDuty', actions: 'stopAttacking', target: 'nextAttacker' },
      },
    },
    underAttack,
    guardFallen: {
      id: 'guardFallen',
      entry: 'clearAttack',
      always: [
        {
          guard: and(['hasLostEnoughCharacters', 'winTiming']),
          actions: 'lose',
          target: '#characters-defeated',
          meta: { clauses: ['DU-3'], under: ['win-timing=at-once'] },
        },
        { guard: not('canReplace'), target: 'replaced' },
      ],
      on: {
        REPLACE: {
          guard: 'isBenched',
          actions: ['payToReplace', 'fieldCharacter'],
          target: 'replaced',
          meta: cites('DU-35'),
        },
        DECLINE: 'replaced',
      },
    },
    replaced: {
      always: [
        { guard: 'replacement', actions: 'passTurn', target: 'attackerReplacing', meta: EITHER_REPLACES },
        { target: 'attackOver', meta: { under: ['replacement=owner'] } },
      ],
    },
    attackerReplacing: {
      exit: 'passTurn',
      always: { guard: not('canReplace'), target: 'attackOver', meta: EITHER_REPLACES },
      on: {
        REPLACE: {
          guard: 'isBenched',
          actions: ['payToReplace', 'fieldCharacter'],
          target: 'attackOver',
          meta: EITHER_REPLACES,
        },
        DECLINE: { target: 'attackOver', meta: EITHER_REPLACES },
      },
    },
    attackOver: {
      id: 'attackOver',
      entry: 'clearAttack',
      always: [
        { guard: 'battleOrder', target: 'nextAttacker', meta: { under: ['battle-order=one-each'] } },
        { actions: 'passTurn', target: 'nextAttacker', meta: { under: ['battle-order=blocks'] } },
      ],
    },
  },
});

const roundOver = createStateConfig({
  id: 'roundOver',
  always: [
    {
      guard: and([not('winTiming'), 'hasReachedGoal', 'rivalHasReachedGoal']),
      target: '#double-win',
      meta: LATE_WIN,
    },
    { guard: and([not('winTiming'), 'hasReachedGoal']), actions: 'passTurn', meta: LATE_WIN },
    { guard: and([not('winTiming'), 'bossIsAtZero']), actions: 'lose', target: '#boss-defeated', meta: LATE_WIN },
    {
      guard: and([not('winTiming'), 'hasLostEnoughCharacters']),
      actions: 'lose',
      target: '#characters-defeated',
      meta: LATE_WIN,
    },
    { guard: and(['stalemate', 'hasBeenQuietTooLong']), target: '#stalemate', meta: { under: ['stalemate=draw'] } },
    { actions: ['readyFighters', 'swapFirstStriker'], target: 'drawing', meta: cites('DU-25', 'DU-36') },
  ],
});

const ending = createStateConfig({ type: 'final', entry: 'settleTrophies', meta: cites('DU-34') });

const chart = createMachine({
  id: 'doodle-duel',
  meta: cites('DU-1'),
  initial: 'setUp',
  states: {
    setUp,
    round: {
      id: 'round',
      meta: cites('DU-7', 'DU-12'),
      initial: 'drawing',
      states: {
        drawing,
        prep: {
          type: 'parallel',
          states: { P1: { ...layingCards, meta: { seat: 0 } }, P2: { ...layingCards, meta: { seat: 1 } } },
          onDone: { target: 'reveal', meta: cites('DU-14') },
        },
        reveal: { always: { actions: 'bankAndBench', target: 'fieldAndShield', meta: cites('DU-15') } },
        fieldAndShield,
        battle,
        roundOver,
      },
    },
    'boss-defeated': { ...ending, id: 'boss-defeated' },
    'characters-defeated': { ...ending, id: 'characters-defeated' },
    'double-win': { ...ending, id: 'double-win' },
    'out-of-cards': { ...ending, id: 'out-of-cards' },
    stalemate: { ...ending, id: 'stalemate' },
  },
});

export const machine: MachineSpec<DoodleDuel> = { table, moves, guards, actions, chart };
