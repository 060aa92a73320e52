import { type Actions, type CardZone, putAll } from '../../engine/spec/index.ts';
import { isOverLimit, newestSurplus } from './spells.ts';
import type { Card, Doubledore, Play } from './types.ts';

function giveUpSpell({ me, seats, rules, choice }: Play, to: CardZone<Card>): void {
  me.book.send(choice, to);
  const keeper = choice.isSock ? rules.sockLocation(to) : undefined;
  if (keeper !== undefined) seats[keeper].countsSock[choice.index].set(true);
}

function sendMonster({ me, rival }: Play): void {
  me.monster.sendAll(rival.discard);
}

export const actions = {
  openPack({ table, cards }: Play): void {
    putAll(cards, table.pack);
  },
  dealSpell: ({ me, table, outcome }: Play) => table.pack.send(outcome, me.book),
  dealDungeons({ table, seats, dials }: Play): void {
    table.pack.shuffleInto(table.centre);
    for (const { dungeon } of seats) table.centre.cut(dials.dungeonSize, dungeon);
  },

  learnSpell(play: Play): void {
    const { me, outcome, rules } = play;
    me.dungeon.send(outcome, me.book);
    if (outcome.isSock) me.countsSock[outcome.index].set(false);
    if (isOverLimit(play) && rules.overflowChoice()) me.surplus.find((note) => note.is(null))?.set(outcome);
  },
  faceMonster: ({ me, outcome }: Play) => me.dungeon.send(outcome, me.monster),
  discardSpell(play: Play): void {
    if (play.rules.overflowChoice()) newestSurplus(play)?.set(null);
    giveUpSpell(play, play.rules.overflowDestination());
  },
  forgetSurplus({ me, rules }: Play): void {
    if (rules.overflowChoice()) for (const note of me.surplus) note.set(null);
  },

  sendMonster,
  removeSpell: (play: Play) => giveUpSpell(play, play.table.removed),
  sendSpellAndMonster(play: Play): void {
    if (!play.rules.sendOrder()) sendMonster(play);
    giveUpSpell(play, play.rival.discard);
    sendMonster(play);
  },

  refill({ me, table, dials, rules }: Play): void {
    const order = rules.refillOrder();
    if (order === 'turn over') me.discard.turnOver(me.dungeon);
    else if (order === 'shuffle') me.discard.shuffleInto(me.dungeon);
    else me.discard.sendAll(me.dungeon);
    if (rules.centreOrder()) table.centre.cut(dials.refillCount, me.dungeon);
    else table.centre.deal(dials.refillCount, me.dungeon);
  },
  gatherRemoved: ({ table }: Play) => table.removed.sendAll(table.pack),
  gatherCentre: ({ table, outcome }: Play) => table.centre.send(outcome, table.pack),
  shuffleCentre({ table }: Play): void {
    if (!table.pack.isEmpty) table.pack.shuffleInto(table.centre);
  },

  endTurn({ table, rival, rules }: Play): void {
    if (rules.pace()) table.turn.set(rival);
  },
  win: ({ me }: Play) => me.wins.set(true),
  lose: ({ rival, rules }: Play) => rival.wins.set(rules.lossOutcome() === 'rival wins'),
  dropOut: ({ me }: Play) => me.isOut.set(true),
} satisfies Actions<Doubledore>;
