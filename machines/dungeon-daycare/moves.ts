import { type Moves, oneOf, pairOf, topOf } from '../../engine/spec/index.ts';
import { arrivalsAt, crowdedSquare, placeAmong, victim } from './effects.ts';
import type { Daycare, Kid, Player, View } from './types.ts';

const actingPlayer = ({ table }: View): Player => table.acting.player.value;
const actingKid = ({ table }: View): string | undefined => table.acting.kid.value?.name;

function distinctArrivals(view: View): [Kid, Player][] {
  const square = crowdedSquare(view);
  return square ? arrivalsAt(view, square).filter((kid, place, all) => placeAmong(all, kid) === place) : [];
}

export const moves: Moves<Daycare> = {
  DRAW: {
    chance: ({ me }) => topOf(me.deck),
    tell: ({ me, outcome }) => `${me.name} draws ${outcome.name}`,
    tellOthers: ({ me }) => `${me.name} draws a kid`,
  },
  TOP_UP: {
    chance: ({ table }) => topOf(table.communal),
    tell: ({ me, outcome }) => `${me.name} tops up with ${outcome.name} from the communal deck`,
    tellOthers: ({ me }) => `${me.name} tops up with a kid from the communal deck`,
  },
  PLACE: {
    choose: ({ me, table }) => pairOf(oneOf(me.hand), oneOf(table.room)),
    tell: ({ me, choice: [kid, square] }) => `${me.name} places ${kid.name} on ${square.name}`,
  },
  PASS: { tell: ({ me }) => `${me.name} passes` },
  USE: { by: actingPlayer, tell: (play) => `${play.me.name} uses the ability of ${actingKid(play)}` },
  DECLINE: { by: actingPlayer, tell: (play) => `${play.me.name} declines the ability of ${actingKid(play)}` },
  LAND: {
    by: actingPlayer,
    choose: (view) => oneOf(distinctArrivals(view)),
    tell: ({ me, choice: [kid, owner] }) => `${me.name} has ${owner.name}'s ${kid.name} land next`,
  },
  DISCARD: {
    by: (view) => (view.table.acting.kid.is(null) ? view.me : victim(view)),
    choose: ({ me }) => oneOf(me.hand),
    tell: ({ me, choice }) => `${me.name} discards ${choice.name}`,
  },
  PUSH: {
    by: actingPlayer,
    choose: ({ rules }) => oneOf(rules.adjacency()),
    tell: (play) => `${play.me.name}'s ${actingKid(play)} pushes ${play.choice.name}`,
  },
  TRANSFER: {
    by: actingPlayer,
    choose: ({ me }) => oneOf(me.discard),
    tell: ({ me, choice }) => `${me.name} transfers ${choice.name} out of the game`,
  },
  CARRY_ON: { by: 'chance', tell: () => 'The chain of abilities goes on' },
  BELL: { by: 'chance', tell: ({ table }) => `The bell ends day ${table.day.value}` },
  REVEAL: {
    by: 'chance',
    chance: ({ table }) => topOf(table.communal),
    tell: ({ outcome }) => `Enrolment shows ${outcome.name}`,
  },
  ENROL: {
    choose: ({ table }) => oneOf(table.applicants),
    tell: ({ me, choice }) => `${me.name} enrols ${choice.name}`,
  },
};
