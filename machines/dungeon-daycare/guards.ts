import type { Guards } from '../../engine/spec/index.ts';
import type { Verb } from './abilities.ts';
import { crowdedSquare, dueEffect, isLocked, pushOf, victim } from './effects.ts';
import { enrolmentWidth, highest, isShortOfCards, scoreOf } from './players.ts';
import { LINKS_PER_MOVE } from './table.ts';
import type { Daycare, Play, Player } from './types.ts';

function drawsOwnKid(player: Player): boolean {
  return isShortOfCards(player) && !(player.deck.isEmpty && player.discard.isEmpty);
}

function isDue(verb: Verb): (play: Play) => boolean {
  return (play) => dueEffect(play).verb === verb;
}

function isEnrolmentFull(play: Play): boolean {
  return play.table.applicants.holdsAtLeast(enrolmentWidth(play));
}

export const guards = {
  anyoneDrawsOwnKid: ({ seats }: Play) => seats.some(drawsOwnKid),
  drawsOwnKid: ({ me }: Play) => drawsOwnKid(me),
  deckIsEmpty: ({ me }: Play) => me.deck.isEmpty,
  isShort: ({ me }: Play) => isShortOfCards(me),
  toppingUpIsOver: ({ seats, table }: Play) => table.communal.isEmpty || !seats.some(isShortOfCards),
  ranOutThisMorning: ({ seats, rules }: Play) => rules.runsOut(seats.some(isShortOfCards)),

  allHandsAreEmpty: ({ seats }: Play) => seats.every(({ hand }) => hand.isEmpty),
  allHavePassed: ({ seats, table, rules }: Play) =>
    rules.passRun() === 'any passes'
      ? table.passCount.atLeast(seats.length)
      : seats.every(({ passed }) => !passed.is('no')),
  mustMissTurn: ({ me }: Play) => me.skips.atLeast(1),
  handIsEmpty: ({ me }: Play) => me.hand.isEmpty,
  squareIsOpen: (play: Play<'PLACE'>) => !isLocked(play, play.choice[1], 'placing'),

  hasEffectLeft: ({ table: { acting } }: Play) => !acting.effectsDone.atLeast(acting.kid.value?.effects.length ?? 0),
  conditionFails(play: Play): boolean {
    const { onlyAlone, needsOthers } = dueEffect(play);
    const { stack } = play.table.acting.square.value;
    return onlyAlone ? stack.holdsAtLeast(2) : needsOthers > 0 && !stack.holdsAtLeast(needsOthers + 1);
  },
  scares: isDue('scare'),
  forcesDiscard: isDue('discard'),
  skipsPlayer: isDue('skip'),
  reverses: isDue('reverse'),
  sinks: isDue('sink'),
  scatters: isDue('scatter'),
  destroys: isDue('destroy'),
  transfers: isDue('transfer'),
  victimHasCards: (play: Play) => !victim(play).hand.isEmpty,
  canPush: (play: Play) => play.rules.adjacency().some((way) => pushOf(play, way) !== undefined),
  mayPushThatWay: (play: Play<'PUSH'>) => pushOf(play, play.choice) !== undefined,
  hasDiscards: ({ table }: Play) => !table.acting.player.value.discard.isEmpty,
  scarerOrdersLanding: (play: Play) => play.rules.landing() === 'as the scarer likes' && !!crowdedSquare(play),
  kidIsStirred: ({ table }: Play) => table.room.some(({ isStirred }) => isStirred.value),
  chainIsLong: ({ table }: Play) => table.chainLinks.atLeast(LINKS_PER_MOVE),

  graduationIsOn: ({ dials }: Play) => dials.graduation === 'on',
  enrolmentIsOn: ({ dials }: Play) => dials.enrolment === 'on',
  hasRunOut: ({ table }: Play) => table.hasRunOut.value,
  daysAreUp: ({ table, dials }: Play) => dials.days !== 'unlimited' && table.day.atLeast(dials.days),
  revealingIsOver: (play: Play) => isEnrolmentFull(play) || play.table.communal.isEmpty,
  ranOutAtEnrolment: (play: Play) => play.rules.runsOut(!isEnrolmentFull(play)),
  picksLast: ({ table, rival }: Play) => table.first.is(rival),
  isTied: ({ seats }: Play) => highest(seats, scoreOf).length > 1,
} satisfies Guards<Daycare>;
