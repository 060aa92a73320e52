/**
 * Dark Cults, by Kenneth Rahman (Dark House, 1983). Life and Death take turns to add Story cards to one tale, each
 * card of a type that the last one admits, and score by card. An escape, a rescue or a death closes a segment, and
 * the higher total wins when the deck runs out. Not modelled: the telling of the tale, and the 1985 solo game.
 */
import { and, not, or } from 'xstate';
import { cites, type MachineSpec, statechart } from '../../engine/spec/index.ts';
import { actions } from './actions.ts';
import { guards } from './guards.ts';
import { moves } from './moves.ts';
import { table } from './table.ts';
import type { DarkCults } from './types.ts';

const { createMachine, createStateConfig } = statechart<DarkCults, typeof guards, typeof actions>();

const ON_LAST_DRAW = { clauses: ['DK-22'], under: ['game-end=on-last-draw'] };
const FINED_ON_DRAW = { under: ['penalty-timing=on-draw'] };
const PLAYING_OUT = { under: ['game-end=play-out'] };
const REDEALING = { under: ['new-protagonist=redeal'] };
const OFFERING = { under: ['next-segment=offer-then-recycle'] };

const normalTurn = createStateConfig({
  initial: 'drawing',
  meta: cites('DK-8'),
  states: {
    drawing: {
      on: { DRAW: { actions: ['drawCard', 'noteSixthCard'], target: 'drawn' } },
    },
    drawn: {
      always: [
        { guard: 'drawEndsGame', target: '#scoring', meta: ON_LAST_DRAW },
        { guard: 'owesAnotherDraw', target: 'drawing' },
        { guard: 'isFinedForDrawing', target: 'finedEarly', meta: FINED_ON_DRAW },
        { target: 'choosing' },
      ],
    },
    finedEarly: {
      entry: 'payPenalty',
      on: {
        DISCARD: { actions: 'discardCard', meta: FINED_ON_DRAW },
        KEEP: { guard: 'penaltyDiscard', target: 'choosing', meta: FINED_ON_DRAW },
      },
    },
    choosing: {
      exit: 'forgetSixthCard',
      on: {
        PLAY: [
          {
            guard: and(['mayFollow', 'isFinedForPlaying']),
            actions: ['layCard', 'scoreCard'],
            target: '#fined',
            meta: { under: ['penalty-timing=unless-drawn-card-played'] },
          },
          {
            guard: 'mayFollow',
            actions: ['layCard', 'scoreCard'],
            target: '#endingTurn',
            meta: cites('DK-10', 'DK-11'),
          },
        ],
        PASS: [
          { guard: 'isFinedForPassing', actions: 'countIdleTurn', target: '#fined', meta: cites('DK-14', 'DK-15') },
          { actions: 'countIdleTurn', target: '#endingTurn', meta: cites('DK-12', 'DK-13') },
        ],
      },
    },
  },
});

const urgentTurn = createStateConfig({
  initial: 'answering',
  states: {
    answering: {
      on: {
        PLAY: { guard: 'mayFollow', actions: ['layCard', 'scoreCard'], target: 'answered', meta: cites('DK-18') },
        PACE: [
          {
            guard: and(['urgentChoice', 'hasPaceCard']),
            actions: 'layPaceCard',
            target: 'answered',
            meta: cites('DK-19', 'DK-20'),
          },
          {
            guard: and(['urgentChoice', 'lackOfPaceCloses']),
            target: '#closing',
            meta: { under: ['pace-supply=ninth-closes'] },
          },
        ],
      },
    },
    answered: {
      always: [
        { guard: 'drawsAfterUrgentTurn', target: 'drawingLate', meta: cites('DK-18') },
        { target: '#endingTurn' },
      ],
    },
    drawingLate: {
      on: { DRAW: { actions: 'drawCard', target: 'drawnLate' } },
    },
    drawnLate: {
      always: [
        { guard: 'drawEndsGame', target: '#scoring', meta: ON_LAST_DRAW },
        { guard: 'owesAnotherDraw', target: 'drawingLate' },
        { guard: 'isFinedForDrawing', target: '#fined', meta: FINED_ON_DRAW },
        { target: '#endingTurn' },
      ],
    },
  },
});

const closing = createStateConfig({
  id: 'closing',
  initial: 'discarding',
  entry: ['noteCloser', 'turnToLife'],
  states: {
    discarding: {
      meta: cites('DK-17'),
      on: { DISCARD: { actions: 'discardCard' }, KEEP: { target: 'discarded' } },
      always: { guard: or([not('segmentDiscard'), 'handIsEmpty']), target: 'discarded' },
    },
    discarded: {
      always: [
        { guard: not('isLastSeat'), actions: 'passTurn', target: 'discarding' },
        { guard: 'protagonistIsDead', target: 'inventingAnother', meta: cites('DK-21') },
        { target: 'reopening' },
      ],
    },
    inventingAnother: {
      always: [
        { guard: 'newProtagonist', actions: 'discardHands', target: 'redealing', meta: REDEALING },
        { target: 'reopening' },
      ],
    },
    redealing: {
      on: { DEAL: { guard: not('handsAreDealt'), actions: 'dealCard', meta: REDEALING } },
      always: { guard: or(['handsAreDealt', 'deckIsEmpty']), target: 'reopening', meta: REDEALING },
    },
    reopening: {
      exit: ['turnToCloser', 'forgetCloser'],
      always: [
        { guard: 'startIsOffered', actions: 'turnToLife', target: 'offeringStart', meta: OFFERING },
        { actions: ['reopenLine', 'passTurn'], target: '#startingTurn' },
      ],
    },
    offeringStart: {
      on: {
        PLAY: {
          guard: 'isStart',
          actions: ['clearLine', 'layCard', 'scoreCard', 'passTurn'],
          target: '#startingTurn',
          meta: OFFERING,
        },
        PASS: [
          { guard: 'isLastSeat', actions: ['reopenLine', 'turnToLife'], target: '#startingTurn', meta: OFFERING },
          { actions: 'passTurn', meta: OFFERING },
        ],
      },
    },
  },
});

const chart = createMachine({
  id: 'dark-cults',
  meta: cites('DK-1', 'DK-24'),
  initial: 'settingUp',
  states: {
    settingUp: {
      entry: 'fillBox',
      on: {
        OPEN: { actions: ['layFreeStart', 'shuffleDeck'], target: 'dealing', meta: { under: ['opening=free-start'] } },
      },
      always: {
        guard: not('opensWithFreeStart'),
        actions: ['leaveLineEmpty', 'shuffleDeck'],
        target: 'dealing',
        meta: { under: ['opening=start-from-hand', 'opening=any-card'] },
      },
    },
    dealing: {
      on: { DEAL: { guard: not('handsAreDealt'), actions: 'dealCard', meta: cites('DK-5') } },
      always: { guard: 'handsAreDealt', actions: 'turnToLife', target: 'startingTurn', meta: cites('DK-7') },
    },
    startingTurn: {
      id: 'startingTurn',
      always: [
        { guard: 'turnEndsGame', target: 'scoring', meta: cites('DK-22') },
        { guard: 'isUrgent', target: 'urgentTurn', meta: cites('DK-18') },
        { guard: 'deckIsEmpty', target: 'playingOut', meta: PLAYING_OUT },
        { target: 'normalTurn' },
      ],
    },
    normalTurn,
    urgentTurn,
    playingOut: {
      on: {
        PLAY: {
          guard: and(['deckIsEmpty', 'mayFollow']),
          actions: ['layCard', 'scoreCard'],
          target: 'endingTurn',
          meta: PLAYING_OUT,
        },
        PASS: { guard: 'deckIsEmpty', actions: 'countIdleTurn', target: 'endingTurn', meta: PLAYING_OUT },
      },
    },
    fined: {
      id: 'fined',
      meta: cites('DK-15'),
      entry: 'payPenalty',
      on: { DISCARD: { actions: 'discardCard' }, KEEP: { guard: 'penaltyDiscard', target: 'endingTurn' } },
    },
    endingTurn: {
      id: 'endingTurn',
      always: [
        { guard: and([not('turnEndsGame'), 'closesSegment']), target: 'closing', meta: cites('DK-16') },
        { actions: 'passTurn', target: 'startingTurn', meta: cites('DK-7') },
      ],
    },
    closing,
    scoring: {
      id: 'scoring',
      always: [
        { guard: 'totalsAreEqual', actions: 'settleTie', target: 'equal-totals' },
        { actions: 'leaderWins', target: 'higher-total', meta: cites('DK-23') },
      ],
    },
    'higher-total': { type: 'final' },
    'equal-totals': { type: 'final' },
  },
});

export const machine: MachineSpec<DarkCults> = { table, moves, guards, actions, chart };
