import type { Positions } from '../../engine/spec/index.ts';
import type { Daycare, Play, View } from './types.ts';

/** A kid in the room was placed today by its owner. */
function kidsInRoom({ me, table }: View): number {
  let kids = 0;
  for (const { stack } of table.room)
    for (let place = 0; place < stack.size; place++) if (stack.ownerAt(place) === me.index) kids++;
  return kids;
}

export const positions: Positions<Daycare> = {
  spare: ({ table }) => table.removed,

  assume(view) {
    const { me, table, rules } = view;
    me.placedToday.set(kidsInRoom(view));
    table.communalAtDawn.set(table.communal.size);
    if (table.communal.isEmpty && rules.runsOut(false)) table.hasRunOut.set(true);
    if (table.turn.is(me) && !table.acting.kid.is(null)) table.acting.player.set(me);
    for (const { stack, locksAllDay } of table.room.filter((square) => !square.stack.isEmpty)) {
      if (stack.some(({ locks }) => locks.placing)) locksAllDay.placing.set(true);
      if (stack.some(({ locks }) => locks.fleeing)) locksAllDay.fleeing.set(true);
    }
  },

  resume({ seats, table }) {
    if (!table.acting.kid.is(null)) return ['resolving'];
    if (!table.applicants.isEmpty) return ['picking'];
    return [seats.some(({ toDraw }) => toDraw.atLeast(1)) ? 'drawing' : 'betweenTurns'];
  },

  refuse(view) {
    const { me, table, at } = view;
    if (at('ability') === table.acting.kid.is(null))
      return 'acting.kid must name a kid exactly while an ability is carried out.';
    if (!table.applicants.isEmpty && !at('enrolment')) return 'kids are on show only at enrolment.';
    if (!me.placedToday.atLeast(kidsInRoom(view)))
      return `${me.name} has more kids in the room than they placed today.`;
    return undefined;
  },

  objections: {
    squareIsOpen: ({ choice: [, square] }: Play<'PLACE'>) => `A kid next to ${square.name} locks it against placing.`,
    mayPushThatWay: ({ choice }: Play<'PUSH'>) =>
      `No push goes ${choice.name}: the wall or the kid's arrow bars it, or there is nobody to push.`,
  },
};
