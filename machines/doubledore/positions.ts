import type { Positions } from '../../engine/spec/index.ts';
import { isCastable, isOverLimit, newestSurplus, socksOf } from './spells.ts';
import type { Doubledore } from './types.ts';

export const positions: Positions<Doubledore> = {
  admits({ seats, table }, zone, { isSpell }) {
    if (seats.some(({ monster }) => monster === zone)) return !isSpell;
    return isSpell || (zone !== table.removed && seats.every(({ book }) => book !== zone));
  },

  spare: ({ table }, card) => (card.isSpell && !card.isSock ? table.removed : undefined),

  assume(view) {
    const { me, rival, seats, table, rules } = view;
    if (!me.monster.isEmpty && rival.monster.isEmpty) table.turn.set(me);
    for (const sock of socksOf(view).filter((card) => rival.discard.has(card))) {
      const keeper = rules.sockLocation(rival.discard);
      if (keeper !== undefined) seats[keeper].countsSock[sock.index].set(true);
    }
  },

  resume: ({ seats }) => seats.map(({ name, isOut }) => `${name}.${isOut.value ? 'out' : 'takingStock'}`),

  refuse(view) {
    const { me, table, rules, at, isOver } = view;
    const facesMonster = !me.monster.isEmpty;
    if (isOver) return undefined;
    if (at('dealing')) return facesMonster || !table.centre.isEmpty ? 'the books are dealt first.' : undefined;
    if (!table.pack.isEmpty && table.centre.isEmpty) return 'cards lie in the pack only during a shuffle.';
    if (at('fighting') && !facesMonster) return `${me.name} is fighting, but faces no monster.`;
    if (facesMonster && (at('flipping') || at('waiting'))) return `${me.name} faces a monster, and so is fighting.`;
    if (facesMonster && rules.pace() && at('fighting') && !table.turn.is(me))
      return `${me.name} faces a monster out of turn.`;
    if (!at('trimming')) return undefined;
    if (!isOverLimit(view)) return `${me.name} is trimming a book that is within its limit.`;
    const needsNewest = rules.overflowChoice() && !newestSurplus(view);
    return needsNewest ? `the newest spell must leave, so name it as ${me.surplus[0].name}.` : undefined;
  },

  objections: {
    mayAct: ({ me, table }) =>
      table.pack.isEmpty ? `It is not ${me.name}'s turn.` : 'Everyone waits while the centre is shuffled.',
    mayCast: (play) =>
      isCastable(play, play.choice)
        ? `${play.me.name} has a perfect spell, and must cast it.`
        : 'A sock is never cast.',
    mayDiscard: () => 'Only the newest spell may leave the book.',
    isGathering: () => 'The centre is not being shuffled.',
  },
};
