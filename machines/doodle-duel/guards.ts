import type { Guards } from '../../engine/spec/index.ts';
import { canStepIn, damageAfter, hasEnoughDefeats, isReady, isTarget, victimIsLoneBoss, victimOf } from './combat.ts';
import { canActivate, canCarryOut, canShield, freeGuardSpot, isThere, priceOf } from './purchases.ts';
import { isAtZero, isSpot, isVacant } from './spots.ts';
import type { DoodleDuel, Play, Player, View } from './types.ts';

function wantsCard({ me, dials, rules }: View): boolean {
  return rules.handSource() === 'drawn' && !me.hand.holdsAtLeast(dials.handSize);
}

function canLay({ dials }: View, player: Player): boolean {
  return player.hand.holdsAtLeast(dials.prepMin);
}

function hasReachedGoal(view: View, player: Player, enemy: Player): boolean {
  return isAtZero(enemy.boss) || hasEnoughDefeats(view, player);
}

function hasAttackLeft({ rules }: View, player: Player): boolean {
  return !player.hasStopped.value && player.bank.holdsAtLeast(rules.attackCost());
}

export const guards = {
  strikesFirst: ({ me, table }: Play) => table.firstStriker.is(me),

  mustReshuffle: (play: Play) => wantsCard(play) && play.me.deck.isEmpty && !play.me.spent.isEmpty,
  mustTakeBackSpent: ({ me, rules }: Play) => rules.handSource() === 'whole deck' && !me.spent.isEmpty,
  hasDrawn: (play: Play) => !wantsCard(play) || play.me.deck.isEmpty,

  laysNothing: (play: Play) => !canLay(play, play.me) && play.rules.emptyPrep() === 'lay none',
  emptyHandLoses: (play: Play) =>
    play.seats.some((player) => !canLay(play, player)) && play.rules.emptyPrep() === 'lose',

  strikerBuysLast: ({ rules }: Play) => rules.fieldOrder() === 'striker last',
  buysInSecret: ({ rules }: Play) => rules.fieldOrder() === 'secret',
  canActivate: (play: Play<'ACTIVATE'>) => canActivate(play, play.choice),
  hasRoom: (play: Play) => freeGuardSpot(play) !== undefined,
  canShield: (play: Play<'SHIELD'>) => canShield(play, play.choice),
  /** An order is one that could be carried out now, or a shield for a spot that an earlier order may fill. */
  canOrder(play: Play<'ORDER'>): boolean {
    const { me, choice } = play;
    const promised = me.orders.reduce((sum, { value }) => sum + priceOf(play, value), 0);
    const isForNewcomer = promised > 0 && choice.buys === 'shield' && isSpot(choice.pick) && isVacant(choice.pick);
    return me.bank.holdsAtLeast(promised + priceOf(play, choice)) && (canCarryOut(play, choice) || isForNewcomer);
  },

  hasAttackLeft: (play: Play) => hasAttackLeft(play, play.me),
  rivalHasAttackLeft: (play: Play) => hasAttackLeft(play, play.rival),
  fighterIsReady: ({ choice }: Play<'ATTACK'>) => isReady(choice[0]),
  targetIsOpen: (play: Play<'ATTACK'>) => isTarget(play, play.choice[1]),

  canTakeHit: (play: Play<'TAKE_HIT'>) => play.choice === victimOf(play) || canStepIn(play, play.choice),
  bankIsEmpty: ({ me }: Play) => me.bank.isEmpty,
  mayDefend: ({ choice, rules }: Play<'DEFEND'>) => rules.overspend(choice),
  isShielded: (play: Play) => !victimOf(play).shields.isEmpty,
  shieldComesFirst: ({ rules }: Play) => rules.shieldAndDefence() === 'no defence',
  defenceSavesShield: (play: Play) =>
    play.rules.shieldAndDefence() === 'full defence saves it' && damageAfter(play, play.table.defence.value) === 0,
  victimIsLoneBoss,
  guardIsAtZero: (play: Play) => !victimOf(play).isBoss && isAtZero(victimOf(play)),

  canReplace: (play: Play) =>
    play.me.bank.holdsAtLeast(play.dials.replaceCost) &&
    play.me.benchPicks.some((pick) => isThere(play, pick)) &&
    freeGuardSpot(play) !== undefined,
  isBenched: (play: Play<'REPLACE'>) => isThere(play, play.choice),

  bossIsAtZero: ({ me }: Play) => isAtZero(me.boss),
  hasLostEnoughCharacters: (play: Play) => hasEnoughDefeats(play, play.rival),
  hasReachedGoal: (play: Play) => hasReachedGoal(play, play.me, play.rival),
  rivalHasReachedGoal: (play: Play) => hasReachedGoal(play, play.rival, play.me),
  hasBeenQuietTooLong: ({ table, dials }: Play) => table.quietRounds.atLeast(dials.idleRounds),
} satisfies Guards<DoodleDuel>;
