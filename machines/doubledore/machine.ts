/**
 * Doubledore, by Zachary "za3k" Vance (2021). Each player flips through a dungeon at their own pace, learns its
 * black cards as spells, and casts them at its red monsters, which then go to the rival. Both black aces win, and a
 * monster met with no spell loses. Not modelled: a draw by repetition.
 */
import { and } from 'xstate';
import { cites, type MachineSpec, statechart } from '../../engine/spec/index.ts';
import { actions } from './actions.ts';
import { guards } from './guards.ts';
import { moves } from './moves.ts';
import { table } from './table.ts';
import type { Doubledore } from './types.ts';

const { createMachine, createStateConfig } = statechart<Doubledore, typeof guards, typeof actions>();

const RECYCLING = ['short-centre=recycle-removed'];

const player = createStateConfig({
  initial: 'takingStock',
  always: {
    guard: and(['hasBothSocks', 'winTiming']),
    actions: 'win',
    target: '#socks',
    meta: { clauses: ['DD-8'], under: ['sock-location=any-own-pile', 'overflow-timing=after-fight'] },
  },
  states: {
    takingStock: {
      always: [
        { guard: and(['hasBothSocks', 'winTiming']), actions: 'win', target: '#socks', meta: cites('DD-8') },
        { guard: and(['isOverLimit', 'overflowTiming']), target: 'trimming', meta: cites('DD-4') },
        { guard: and(['hasNoSpell', 'outOfSpells']), target: 'defeated', meta: cites('DD-21') },
        { guard: 'facesMonster', target: 'fighting' },
        { target: 'flipping' },
      ],
    },
    flipping: {
      meta: cites('DD-15'),
      on: {
        FLIP: [
          {
            guard: and(['mayAct', 'showsSpell']),
            actions: 'learnSpell',
            target: 'takingStock',
            meta: cites('DD-13', 'DD-14'),
          },
          { guard: 'mayAct', actions: 'faceMonster', target: 'takingStock', meta: cites('DD-13', 'DD-16') },
        ],
      },
      always: { guard: 'dungeonIsEmpty', target: 'waiting' },
    },
    waiting: {
      always: [
        { guard: and(['mayAct', 'refillTrigger', 'mustRecycle']), target: 'recycling', meta: { under: RECYCLING } },
        {
          guard: and(['mayAct', 'refillTrigger', 'canRefill']),
          actions: 'refill',
          target: 'flipping',
          meta: { clauses: ['DD-23', 'DD-24'], under: ['refill-trigger=on-demand'] },
        },
        {
          guard: and(['mayAct', 'hasNothingToFlip', 'emptinessWins']),
          actions: 'win',
          target: '#nothing-to-flip',
          meta: { under: ['nothing-to-flip=win'] },
        },
        {
          guard: and(['mayAct', 'hasNothingToFlip', 'emptinessLoses']),
          target: 'defeated',
          meta: { under: ['nothing-to-flip=lose'] },
        },
        { guard: 'isPassedOver', actions: 'endTurn', meta: { under: ['pace=alternate'] } },
      ],
    },
    trimming: {
      on: {
        DISCARD: [
          {
            guard: and(['mayDiscard', 'overflowTiming']),
            actions: 'discardSpell',
            target: 'takingStock',
            meta: { clauses: ['DD-4', 'DD-9'], under: ['overflow-timing=at-once'] },
          },
          {
            guard: 'mayDiscard',
            actions: 'discardSpell',
            target: 'recovering',
            meta: { clauses: ['DD-4', 'DD-9'], under: ['overflow-timing=after-fight'] },
          },
        ],
      },
    },
    fighting: {
      meta: cites('DD-17'),
      on: {
        CAST: [
          {
            guard: and(['mayCast', 'isPerfect']),
            actions: 'sendMonster',
            target: 'recovering',
            meta: cites('DD-18', 'DD-22'),
          },
          {
            guard: and(['mayCast', 'isTooHigh']),
            actions: ['removeSpell', 'sendMonster'],
            target: 'recovering',
            meta: cites('DD-19', 'DD-22'),
          },
          { guard: 'mayCast', actions: 'sendSpellAndMonster', target: 'recovering', meta: cites('DD-20', 'DD-22') },
        ],
      },
    },
    recovering: {
      always: [
        {
          guard: 'isOverLimit',
          target: 'trimming',
          meta: { clauses: ['DD-4'], under: ['overflow-timing=after-fight'] },
        },
        {
          guard: and(['hasNoSpell', 'outOfSpells']),
          target: 'defeated',
          meta: { clauses: ['DD-21'], under: ['out-of-spells=at-once'] },
        },
        { actions: 'forgetSurplus', target: 'refilling' },
      ],
    },
    refilling: {
      exit: 'endTurn',
      always: [
        { guard: and(['dungeonIsEmpty', 'mustRecycle']), target: 'recycling', meta: { under: RECYCLING } },
        {
          guard: and(['dungeonIsEmpty', 'canRefill']),
          actions: 'refill',
          target: 'flipping',
          meta: cites('DD-23', 'DD-24'),
        },
        { target: 'flipping' },
      ],
    },
    recycling: {
      entry: 'gatherRemoved',
      always: {
        guard: 'isGathered',
        actions: ['shuffleCentre', 'refill'],
        target: 'flipping',
        meta: { clauses: ['DD-23', 'DD-24'], under: RECYCLING },
      },
    },
    defeated: {
      always: [
        {
          guard: 'rivalPlaysOn',
          actions: 'dropOut',
          target: 'out',
          meta: { under: ['loss-outcome=survivor-plays-on'] },
        },
        { guard: and(['hasNoSpell', 'outOfSpells']), actions: 'lose', target: '#out-of-spells' },
        { actions: 'lose', target: '#nothing-to-flip', meta: { under: ['nothing-to-flip=lose'] } },
      ],
    },
    out: {
      always: { guard: 'isPassedOver', actions: 'endTurn', meta: { under: ['pace=alternate'] } },
    },
  },
});

const chart = createMachine({
  id: 'doubledore',
  meta: cites('DD-1', 'DD-2', 'DD-3', 'DD-5', 'DD-6'),
  initial: 'dealing',
  states: {
    dealing: {
      entry: 'openPack',
      on: { DEAL: { actions: 'dealSpell', meta: cites('DD-10') } },
      always: { guard: 'booksAreDealt', actions: 'dealDungeons', target: 'playing', meta: cites('DD-11', 'DD-12') },
    },
    playing: {
      type: 'parallel',
      meta: cites('DD-7'),
      on: { GATHER: { guard: 'isGathering', actions: 'gatherCentre', meta: { under: RECYCLING } } },
      states: { P1: { ...player, meta: { seat: 0 } }, P2: { ...player, meta: { seat: 1 } } },
    },
    socks: { id: 'socks', type: 'final' },
    'out-of-spells': { id: 'out-of-spells', type: 'final' },
    'nothing-to-flip': { id: 'nothing-to-flip', type: 'final' },
  },
});

export const machine: MachineSpec<Doubledore> = { table, moves, guards, actions, chart };
