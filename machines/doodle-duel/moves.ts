import { type Moves, numberFrom, oneOf, pairOf, someOf, topOf } from '../../engine/spec/index.ts';
import { victimOf } from './combat.ts';
import { type Card, isSpot, type Pick } from './spots.ts';
import type { DoodleDuel } from './types.ts';

function called(pick: Pick): string {
  if (!isSpot(pick)) return `a benched ${pick.face}`;
  return pick.name === 'boss' ? 'the Boss' : pick.name.replace(/\d+/, ' $&');
}

function listed(cards: readonly Card[]): string {
  return cards.map(({ face }) => face).join(', ') || 'nothing';
}

export const moves: Moves<DoodleDuel> = {
  CHOOSE_BOSS: {
    choose: ({ me }) => oneOf(me.characters),
    tell: ({ me, choice }) => `${me.name} fields ${choice.face} as the Boss`,
  },
  TOSS: {
    by: 'chance',
    chance: ({ seats }) => oneOf(seats),
    tell: ({ outcome }) => `${outcome.name} wins the toss to strike first`,
  },
  DRAW: {
    chance: ({ me }) => topOf(me.deck),
    tell: ({ me, outcome }) => `${me.name} draws ${outcome.face}`,
    tellOthers: ({ me }) => `${me.name} draws a card`,
  },
  LAY: {
    choose: ({ me, dials }) => someOf(me.hand, dials.prepMin, dials.prepMax),
    tell: ({ me, choice }) => `${me.name} lays ${listed(choice)} face down`,
    tellOthers: ({ me }) => `${me.name} lays cards face down`,
  },
  ACTIVATE: {
    choose: ({ me }) => oneOf(me.benchPicks),
    tell: ({ me, choice }) => `${me.name} pays to activate ${called(choice)}`,
  },
  SHIELD: {
    choose: ({ me }) => oneOf(me.allPicks),
    tell: ({ me, choice }) => `${me.name} shields ${called(choice)}`,
  },
  ORDER: {
    choose: ({ me }) => oneOf(me.possibleOrders),
    tell: ({ me, choice }) => `${me.name} writes an order to ${choice.buys} ${called(choice.pick)}`,
    tellOthers: ({ me }) => `${me.name} writes a secret order`,
  },
  DONE: { tell: ({ me }) => `${me.name} is done buying` },
  ATTACK: {
    choose: ({ me, rival }) => pairOf(oneOf(me.field), oneOf(rival.field)),
    chance: ({ table }) => table.dice,
    tell: ({ me, choice: [fighter, target], outcome }) =>
      `${me.name} sends ${called(fighter)} against ${called(target).replace(/^(the )?/, 'the enemy ')} and rolls ${outcome}`,
  },
  STOP: { tell: ({ me }) => `${me.name} attacks no more this round` },
  TAKE_HIT: {
    choose: ({ me }) => oneOf(me.field),
    tell: (play) =>
      `${play.me.name} ${play.choice === victimOf(play) ? 'lets the hit fall on' : 'steps in with'} ${called(play.choice)}`,
  },
  DEFEND: {
    choose: ({ me }) => numberFrom(0, me.bank.size),
    tell: ({ me, choice }) =>
      choice === 0 ? `${me.name} does not defend` : `${me.name} defends with ${choice} Doodle${choice > 1 ? 's' : ''}`,
  },
  REPLACE: {
    choose: ({ me }) => oneOf(me.benchPicks),
    tell: ({ me, choice }) => `${me.name} activates ${called(choice)} at the lower price`,
  },
  DECLINE: { tell: ({ me }) => `${me.name} declines the lower price` },
};
