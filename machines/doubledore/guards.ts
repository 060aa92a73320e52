import type { Guards } from '../../engine/spec/index.ts';
import { isCastable, isOverLimit, marginOf, newestSurplus, socksOf } from './spells.ts';
import type { Card, Doubledore, Play, Player, View } from './types.ts';

function isCentreShort({ table, dials }: View): boolean {
  return !table.centre.holdsAtLeast(dials.refillCount);
}

function mustRecycle(view: View): boolean {
  return isCentreShort(view) && view.rules.shortCentre() === 'recycle' && !view.table.removed.isEmpty;
}

function canRefill(view: View, player: Player): boolean {
  if (player.discard.isEmpty && view.table.centre.isEmpty) return false;
  return !isCentreShort(view) || view.rules.shortCentre() !== 'no refill';
}

function canFlip(view: View, player: Player): boolean {
  if (player.isOut.value) return false;
  return !player.dungeon.isEmpty || (view.rules.refillTrigger() && (canRefill(view, player) || mustRecycle(view)));
}

function hasSock(me: Player, sock: Card): boolean {
  return me.book.has(sock) || me.countsSock[sock.index].value;
}

export const guards = {
  booksAreDealt: ({ seats, dials }: Play) => seats[1].book.holdsAtLeast(dials.startingSpells),
  /** Everyone waits while the centre is being shuffled. */
  mayAct: ({ me, table, rules }: Play) => table.pack.isEmpty && (!rules.pace() || table.turn.is(me)),
  isPassedOver: (play: Play) =>
    !canFlip(play, play.me) && play.rules.pace() && play.table.turn.is(play.me) && canFlip(play, play.rival),

  showsSpell: ({ outcome }: Play) => outcome.isSpell,
  facesMonster: ({ me }: Play) => !me.monster.isEmpty,
  hasBothSocks: (play: Play) => socksOf(play).every((sock) => hasSock(play.me, sock)) && !play.me.isOut.value,
  hasNoSpell: (play: Play) => !play.me.book.some((spell) => isCastable(play, spell)),
  isOverLimit,
  mayDiscard: (play: Play) => !play.rules.overflowChoice() || newestSurplus(play)?.value === play.choice,

  mayCast: (play: Play) => isCastable(play, play.choice) && play.rules.forcedPerfect(),
  isPerfect: (play: Play) => marginOf(play, play.choice) === 0,
  isTooHigh: (play: Play) => marginOf(play, play.choice) > 0,

  dungeonIsEmpty: ({ me }: Play) => me.dungeon.isEmpty,
  canRefill: (play: Play) => canRefill(play, play.me),
  mustRecycle,
  isGathering: ({ table }: Play) => !table.pack.isEmpty,
  isGathered: ({ table }: Play) => table.centre.isEmpty || table.pack.isEmpty,
  hasNothingToFlip: ({ me, table }: Play) => me.dungeon.isEmpty && me.discard.isEmpty && table.centre.isEmpty,
  emptinessWins: ({ rules }: Play) => rules.nothingToFlip() === 'win',
  emptinessLoses: ({ rules }: Play) => rules.nothingToFlip() === 'lose',
  rivalPlaysOn: ({ rival, rules }: Play) => rules.lossOutcome() === 'rival plays on' && !rival.isOut.value,
} satisfies Guards<Doubledore>;
