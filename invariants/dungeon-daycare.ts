import { claimsOf, type Invariants, type StepScene } from '../engine/spec/index.ts';
import { dueEffect, isLocked, topOwner } from '../machines/dungeon-daycare/effects.ts';
import { enrolmentWidth, highest, scoreOf } from '../machines/dungeon-daycare/players.ts';
import type { Daycare, Player, Square } from '../machines/dungeon-daycare/types.ts';

const { always, citing, conserved, eachSeat, everyMove, everyStep, sometimes, someStep } = claimsOf<Daycare>();

function squaresTopped({ before }: StepScene<Daycare>, { index }: Player): number {
  return before.table.room.filter((square) => !square.stack.isEmpty && topOwner(before, square).index === index).length;
}

function pointsGained({ before }: StepScene<Daycare>, player: Player): number {
  return scoreOf(player) - scoreOf(before.seats[player.index]);
}

/** Where a kid was placed, if this move placed one that scared others. */
function scarerSquare(step: StepScene<Daycare>): Square | undefined {
  return step.type === 'PLACE' && step.did('scare') ? (step as StepScene<Daycare, 'PLACE'>).choice[1] : undefined;
}

export const invariants: Invariants<Daycare> = {
  finishing: 'certain',
  prove: ['kids-conserved', 'flees-once', 'effect-is-due'],
  claims: {
    'kids-conserved': conserved('Every kid is in exactly one place.'),
    'room-cleared': citing(
      ['DC-13'],
      always(
        'The room is empty from the bell until the next day begins.',
        ({ table, at }) =>
          at('day') || at('bell') || table.room.every(({ stack, arriving }) => stack.isEmpty && arriving.isEmpty),
      ),
    ),
    'markers-suffice': citing(
      ['DC-34'],
      eachSeat(
        "A player's hand and their placements today never add up to more than their markers.",
        ({ me, dials }) => !me.hand.holdsAtLeast(dials.markerCount - me.placedToday.value + 1),
      ),
    ),
    'flees-once': citing(
      ['DC-35'],
      everyStep('No kid flees twice from one placed card.', ({ movedTwice }) => !movedTwice('flees')),
    ),
    'effect-is-due': always(
      'An ability waits for a discard, a push or a transfer only while one of its effects is due.',
      (scene) => !['discarding', 'scattering', 'transferring'].some(scene.at) || dueEffect(scene) !== undefined,
    ),
    'bell-pays-top-owner': citing(
      ['DC-11', 'DC-27'],
      everyMove(
        'BELL',
        'Where kids graduate, each occupied square gives one point, to the player who placed its top kid.',
        (step) =>
          step.dials.graduation === 'off' ||
          step.seats.every((player) => pointsGained(step, player) === squaresTopped(step, player)),
      ),
    ),
    'score-never-falls': everyStep('No score goes down.', (step) =>
      step.seats.every((player) => pointsGained(step, player) >= 0),
    ),
    'top-score-wins': always(
      'A finished game has a winner, and nobody has scored more than a winner.',
      ({ seats, isOver }) =>
        !isOver ||
        (seats.some(({ wins }) => wins.value) &&
          seats.every((player) => !player.wins.value || highest(seats, scoreOf).includes(player))),
    ),
    'everyone-passed': citing(
      ['DC-9', 'DC-32'],
      everyMove(
        'BELL',
        'The bell rings only when every hand is empty, or each player has passed since the last placement.',
        ({ before: { seats } }) =>
          seats.every(({ hand }) => hand.isEmpty) || seats.every(({ passed }) => passed.is('yes')),
      ),
    ),
    'clock-ticks': citing(
      ['DC-3'],
      everyStep(
        'The communal deck never grows, and where kids enrol it shrinks on every day but the last.',
        ({ table, before, dials, did, gained }) =>
          !gained(table.communal) &&
          !(
            did('nextDay') &&
            dials.enrolment === 'on' &&
            table.communal.holdsAtLeast(before.table.communalAtDawn.value)
          ),
      ),
    ),
    'ends-in-time': citing(
      ['DC-17'],
      everyStep(
        'Where kids enrol, a game lasts at most one day more than the enrolments that its communal deck could supply.',
        (step) =>
          !step.did('nextDay') ||
          step.dials.enrolment === 'off' ||
          (step.table.day.value - 2) * enrolmentWidth(step) < step.cards.reduce((sum, kid) => sum + kid.communal, 0),
      ),
    ),

    'flight-can-hand-over': someStep(
      "A rival's kid runs onto the kid that scared it, and takes the square.",
      (step) => {
        const square = scarerSquare(step);
        return square !== undefined && !square.stack.isEmpty && topOwner(step, square) !== step.me;
      },
    ),
    'room-can-lock': sometimes(
      'A player has a kid to place, and every square is locked.',
      (scene) =>
        scene.at('choosing') &&
        scene.table.turn.is(scene.me) &&
        !scene.me.hand.isEmpty &&
        scene.table.room.every((square) => isLocked(scene, square, 'placing')),
    ),
    'arrow-can-be-missing': someStep('A kid is scared from above, and has no arrow to follow.', (step) => {
      const stack = scarerSquare(step)?.stack;
      if (!stack?.holdsAtLeast(2)) return false;
      return stack.top.ability.startsWith('scare beneath') && stack.cardAt(stack.size - 2).arrow === undefined;
    }),
    'last-pick-can-be-idle': someStep(
      'A player makes the last pick with a full hand still in their deck, and so will never draw it.',
      ({ type, me, before, dials }) =>
        type === 'ENROL' && before.table.hasRunOut.value && me.deck.holdsAtLeast(dials.handSize),
    ),
    'decks-can-starve': someStep(
      'A player who began with enough kids for a hand has to top up.',
      ({ type, cards, dials }) => type === 'TOP_UP' && cards.reduce((sum, kid) => sum + kid.start, 0) >= dials.handSize,
    ),
    'swallowing-can-be-free': someStep(
      'A player takes home buried kids at the last bell, and wins outright.',
      ({ isOver, at, seats, transfers }) =>
        isOver &&
        at('most-graduates') &&
        transfers.some(
          ({ how, to }) => how === 'buried' && seats.some(({ wins, discard }) => wins.value && to === discard),
        ),
    ),
  },
};
