/**
 * Dungeon Daycare. Each day the players draw hands and take turns to stack monster children in one classroom, where
 * each kid's ability shoves the others about. At the bell the top kid of a square graduates, and its owner takes home
 * the kids beneath. When the communal deck runs out, most graduates wins. The kids are stand-ins: see `kids.ts`.
 */
import { and, not, or } from 'xstate';
import { cites, type MachineSpec, statechart } from '../../engine/spec/index.ts';
import { actions } from './actions.ts';
import { guards } from './guards.ts';
import { moves } from './moves.ts';
import { table } from './table.ts';
import type { Daycare } from './types.ts';

const { createMachine, createStateConfig } = statechart<Daycare, typeof guards, typeof actions>();

const OPTIONAL = { under: ['ability-duty=optional'] };
const ORDERED = { under: ['landing=scarer-orders'] };
const CHAINED = { under: ['chain=retrigger'] };

const morning = createStateConfig({
  id: 'morning',
  entry: 'readClock',
  exit: 'stopDrawing',
  initial: 'drawing',
  states: {
    drawing: {
      meta: cites('DC-4'),
      entry: 'turnToFirstPlayer',
      on: { DRAW: { actions: 'draw' } },
      always: [
        { guard: not('anyoneDrawsOwnKid'), target: 'toppingUp' },
        { guard: not('drawsOwnKid'), actions: 'turnClockwise' },
        { guard: 'deckIsEmpty', actions: 'reshuffle' },
      ],
    },
    toppingUp: {
      meta: cites('DC-5'),
      entry: 'turnToFirstPlayer',
      on: { TOP_UP: { actions: 'drawCommunal' } },
      always: [
        {
          guard: and(['toppingUpIsOver', 'ranOutThisMorning']),
          actions: 'noteRunOut',
          target: '#day',
          meta: cites('DC-33'),
        },
        { guard: 'toppingUpIsOver', target: '#day' },
        { guard: not('isShort'), actions: 'turnClockwise' },
      ],
    },
  },
});

const ability = createStateConfig({
  meta: cites('DC-7'),
  initial: 'starting',
  states: {
    starting: {
      always: [
        { guard: and(['hasEffectLeft', 'abilityDuty']), target: 'offering', meta: OPTIONAL },
        { target: 'resolving' },
      ],
    },
    offering: {
      on: { USE: { target: 'resolving', meta: OPTIONAL }, DECLINE: { target: 'settling', meta: OPTIONAL } },
    },
    resolving: {
      always: [
        { guard: not('hasEffectLeft'), target: 'settling' },
        { guard: 'conditionFails', actions: 'nextEffect', meta: cites('DC-23') },
        {
          guard: 'scares',
          actions: 'scare',
          target: 'fleeing',
          meta: cites('DC-20', 'DC-28', 'DC-29', 'DC-30', 'DC-35'),
        },
        { guard: and(['forcesDiscard', 'victimHasCards']), target: 'discarding', meta: cites('DC-22') },
        { guard: 'skipsPlayer', actions: ['addSkip', 'nextEffect'], meta: cites('DC-22', 'DC-23') },
        { guard: 'reverses', actions: ['reverse', 'nextEffect'], meta: cites('DC-22') },
        { guard: 'sinks', actions: ['sink', 'nextEffect'], meta: cites('DC-23') },
        { guard: and(['scatters', 'canPush']), target: 'scattering', meta: cites('DC-24') },
        { guard: 'destroys', actions: ['destroy', 'nextEffect'], meta: cites('DC-25') },
        { guard: and(['transfers', 'hasDiscards']), target: 'transferring', meta: cites('DC-26') },
        { actions: 'nextEffect' },
      ],
    },
    fleeing: {
      on: { LAND: { actions: 'landChosenKid', meta: ORDERED } },
      always: { guard: not('scarerOrdersLanding'), actions: ['landKids', 'nextEffect'], target: 'resolving' },
    },
    discarding: {
      on: { DISCARD: { actions: ['discard', 'nextEffect'], target: 'resolving' } },
    },
    scattering: {
      on: {
        PUSH: { guard: 'mayPushThatWay', actions: ['push', 'nextEffect'], target: 'resolving', meta: cites('DC-31') },
      },
    },
    transferring: {
      on: {
        TRANSFER: { actions: ['transferOut', 'nextEffect'], target: 'resolving' },
        DECLINE: { actions: 'nextEffect', target: 'resolving' },
      },
    },
    settling: {
      on: { CARRY_ON: { actions: 'restartChain', meta: CHAINED } },
      always: [
        { guard: not(and(['chain', 'kidIsStirred'])), actions: ['endAbility', 'endTurn'], target: '#betweenTurns' },
        { guard: not('chainIsLong'), actions: 'wakeStirredKid', target: 'starting', meta: CHAINED },
      ],
    },
  },
});

const day = createStateConfig({
  id: 'day',
  meta: cites('DC-6'),
  entry: 'turnToFirstPlayer',
  initial: 'betweenTurns',
  states: {
    betweenTurns: {
      id: 'betweenTurns',
      always: [
        { guard: 'allHandsAreEmpty', target: '#bell', meta: cites('DC-9') },
        { guard: 'allHavePassed', target: '#bell', meta: cites('DC-9', 'DC-32') },
        { guard: 'mustMissTurn', actions: ['missTurn', 'endTurn'], meta: cites('DC-22', 'DC-32') },
        { guard: and(['handIsEmpty', 'emptyHand']), actions: 'endTurn', meta: { under: ['empty-hand=skipped'] } },
        { target: 'choosing' },
      ],
    },
    choosing: {
      on: {
        PLACE: {
          guard: and(['markers', 'squareIsOpen']),
          actions: 'placeKid',
          target: 'ability',
          meta: cites('DC-7', 'DC-21', 'DC-34'),
        },
        PASS: { actions: ['pass', 'endTurn'], target: 'betweenTurns', meta: cites('DC-8') },
      },
    },
    ability,
  },
});

const enrolment = createStateConfig({
  entry: ['rotateBeforePicks', 'turnToFirstPlayer'],
  initial: 'revealing',
  states: {
    revealing: {
      meta: cites('DC-14'),
      on: { REVEAL: { actions: 'reveal' } },
      always: [
        { guard: and(['revealingIsOver', 'ranOutAtEnrolment']), actions: 'noteRunOut', target: 'picking' },
        { guard: 'revealingIsOver', target: 'picking' },
      ],
    },
    picking: {
      meta: cites('DC-15'),
      on: {
        ENROL: [{ guard: 'picksLast', actions: 'enrol', target: 'closing' }, { actions: ['enrol', 'turnClockwise'] }],
      },
      always: { guard: 'shortEnrolment', target: 'closing' },
    },
    closing: {
      meta: cites('DC-15', 'DC-16'),
      entry: ['removeApplicants', 'rotateAfterPicks'],
      always: [
        {
          guard: and(['hasRunOut', 'lastDay']),
          target: '#counting',
          meta: { clauses: ['DC-17'], under: ['last-day=end-now'] },
        },
        { actions: 'nextDay', target: '#morning', meta: cites('DC-33') },
      ],
    },
  },
});

const chart = createMachine({
  id: 'dungeon-daycare',
  meta: cites('DC-36', 'DC-37', 'DC-38'),
  initial: 'settingUp',
  states: {
    settingUp: {
      always: { actions: 'setUp', target: 'morning', meta: cites('DC-1', 'DC-2', 'DC-3') },
    },
    morning,
    day,
    bell: {
      id: 'bell',
      on: {
        BELL: [
          {
            guard: 'graduationIsOn',
            actions: ['settleHands', 'graduateAndBury'],
            target: 'evening',
            meta: cites('DC-10', 'DC-11', 'DC-12', 'DC-27'),
          },
          { actions: ['settleHands', 'sendKidsHome'], target: 'evening', meta: cites('DC-37') },
        ],
      },
    },
    evening: {
      meta: cites('DC-13'),
      entry: ['clearRoom', 'turnToFirstPlayer'],
      always: [
        { guard: or(['hasRunOut', 'daysAreUp']), target: 'counting', meta: cites('DC-17', 'DC-33') },
        { guard: 'enrolmentIsOn', target: 'enrolment' },
        { actions: ['moveFirstPlayer', 'nextDay'], target: 'morning', meta: cites('DC-16', 'DC-38') },
      ],
    },
    enrolment,
    counting: {
      id: 'counting',
      meta: cites('DC-17'),
      always: [
        { guard: 'isTied', actions: ['crownLeaders', 'settleTie'], target: 'tie' },
        { actions: 'crownLeaders', target: 'most-graduates' },
      ],
    },
    'most-graduates': { type: 'final' },
    tie: { type: 'final' },
  },
});

export const machine: MachineSpec<Daycare> = { table, moves, guards, actions, chart };
