import { type Actions, forEach } from '../../engine/spec/index.ts';
import { damageAfter, victimOf } from './combat.ts';
import { activate, canCarryOut, field, pay, shield } from './purchases.ts';
import { type FieldSpot, isAtZero } from './spots.ts';
import type { DoodleDuel, Play } from './types.ts';

function wound(play: Play, { hp }: FieldSpot, isDoubled: boolean): void {
  const damage = damageAfter(play, play.table.defence.value, isDoubled);
  if (hp.atLeast(damage)) hp.subtract(damage);
  else hp.set(play.rules.overkill());
}

export const actions = {
  passTurn: ({ table, rival }: Play) => table.turn.set(rival),
  turnToFirstStriker: ({ table }: Play) => table.turn.set(table.firstStriker.value),

  pickUpDecks({ seats, cards }: Play): void {
    for (const card of cards) for (let copy = 0; copy < card.copies; copy++) seats[card.owner].hand.put(card);
  },
  fieldBoss: ({ me, choice }: Play<'CHOOSE_BOSS'>) => me.hand.send(choice, me.boss.character),
  shuffleDecks({ seats, rules }: Play): void {
    if (rules.handSource() !== 'whole deck') for (const { hand, deck } of seats) hand.shuffleInto(deck);
  },
  settleToss: ({ table, outcome }: Play<'TOSS'>) => table.firstStriker.set(outcome),

  countRound({ table, rules }: Play): void {
    if (rules.stalemate()) table.quietRounds.add(1);
  },
  draw: ({ me, outcome }: Play<'DRAW'>) => me.deck.send(outcome, me.hand),
  reshuffle: ({ me }: Play) => me.spent.shuffleInto(me.deck),
  takeBackSpent: ({ me }: Play) => me.spent.sendAll(me.hand),

  lay({ me, choice }: Play<'LAY'>): void {
    for (const card of choice) me.hand.send(card, me.laid);
  },
  bankAndBench: forEach(
    ({ seats }: Play) => seats,
    (_, { laid, bank, bench, doodles }) => {
      for (const doodle of doodles) while (laid.has(doodle)) laid.send(doodle, bank);
      laid.sendAll(bench);
    },
  ),

  payToActivate: (play: Play) => pay(play, play.dials.activateCost),
  payToReplace: (play: Play) => pay(play, play.dials.replaceCost),
  fieldCharacter: (play: Play<'ACTIVATE' | 'REPLACE'>) => field(play, play.choice),
  buyShield: (play: Play<'SHIELD'>) => shield(play, play.choice),
  writeOrder: ({ me, choice }: Play<'ORDER'>) => me.orders.find((line) => line.is(null))?.set(choice),
  /** An order that an earlier one has made impossible is void, and costs nothing. */
  carryOutOrders(play: Play): void {
    for (const line of play.me.orders) {
      const order = line.value;
      if (order && canCarryOut(play, order)) (order.buys === 'activate' ? activate : shield)(play, order.pick);
      line.set(null);
    }
  },

  payToAttack: (play: Play) => pay(play, play.rules.attackCost()),
  rollDice({ table, rival, rules, choice: [fighter, target], outcome }: Play<'ATTACK'>): void {
    rules.attacksPerTurn(fighter)?.set(true);
    rival.attacked.set(target);
    table.roll.set(outcome);
    table.quietRounds.set(0);
  },
  stopAttacking: ({ me }: Play) => me.hasStopped.set(true),
  takeHit: ({ me, choice }: Play<'TAKE_HIT'>) => me.attacked.set(choice),
  payToDefend(play: Play<'DEFEND'>): void {
    pay(play, play.choice);
    play.table.defence.set(play.choice);
  },
  breakShield: (play: Play) => victimOf(play).shields.deal(1, play.me.hand),
  takeDamage: (play: Play) => wound(play, victimOf(play), false),
  takeDoubleDamage: (play: Play) => wound(play, play.me.boss, true),
  loseGuard(play: Play): void {
    victimOf(play).character.sendAll(play.rival.trophies, 'defeated');
    victimOf(play).isResting.set(false);
  },
  clearAttack({ me, table }: Play): void {
    me.attacked.set(null);
    table.roll.set(0);
    table.defence.set(0);
  },

  readyFighters({ seats }: Play): void {
    for (const player of seats) {
      player.hasStopped.set(false);
      for (const { isResting } of player.field) isResting.set(false);
    }
  },
  swapFirstStriker: ({ table, seats }: Play) => table.firstStriker.set(seats[1 - table.firstStriker.value.index]),

  lose: ({ rival }: Play) => rival.wins.set(true),
  loseIfEmptyHanded({ seats, dials }: Play): void {
    for (const { hand, wins } of seats) wins.set(hand.holdsAtLeast(dials.prepMin));
  },
  settleTrophies({ me, rival, rules }: Play): void {
    for (const [player, enemy] of [
      [me, rival],
      [rival, me],
    ]) {
      if (isAtZero(enemy.boss)) enemy.boss.character.sendAll(player.trophies, 'defeated');
      if (!rules.trophies(player)) player.trophies.sendAll(enemy.outOfGame, 'returned');
    }
  },
} satisfies Actions<DoodleDuel>;
