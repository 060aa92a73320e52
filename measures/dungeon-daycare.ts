import {
  type Branch,
  type ChoiceScene,
  type Measure,
  measuresOf,
  type Study,
  type Style,
} from '../engine/spec/index.ts';
import { topOwner } from '../machines/dungeon-daycare/effects.ts';
import { highest, kidsOwnedBy, scoreOf } from '../machines/dungeon-daycare/players.ts';
import type { Daycare, Kid, Player, Square, View } from '../machines/dungeon-daycare/types.ts';

const { atEnd, perGame, perMove, whatIf } = measuresOf<Daycare>();

type Room = Pick<View, 'seats' | 'table'>;
type Turn = ChoiceScene<Daycare>;

const LARGE_LEAD = 5;

function controllerOf(room: Room, square: Square): number | undefined {
  return square.stack.isEmpty ? undefined : topOwner(room, square).index;
}

/** The score that a player would have if the bell rang now. */
function prospectsOf(room: Room, player: Player): number {
  return room.table.room.reduce(
    (sum, square) => sum + Number(controllerOf(room, square) === player.index),
    scoreOf(player),
  );
}

function leadOf(view: View): number {
  const rivals = view.seats.filter((player) => player !== view.me);
  return prospectsOf(view, view.me) - Math.max(...rivals.map((rival) => prospectsOf(view, rival)));
}

function placementIn({ type, choice }: Turn): [Kid, Square] | undefined {
  return type === 'PLACE' ? (choice as [Kid, Square]) : undefined;
}

function has(kid: Kid, verb: string): boolean {
  return kid.effects.some((effect) => effect.verb === verb);
}

function standingOn(turn: Turn, square: Square): 'empty' | 'own' | 'rival' {
  const controller = controllerOf(turn, square);
  return controller === undefined ? 'empty' : controller === turn.me.index ? 'own' : 'rival';
}

/** Places by where the square stands and how tall its stack is, and passes only if nothing is liked above 0. */
function style(
  about: string,
  likes: (standing: 'empty' | 'own' | 'rival', height: number, turn: Turn) => number,
): Style<Daycare> {
  return {
    about,
    likes(turn) {
      const [, square] = placementIn(turn) ?? [];
      return square ? likes(standingOn(turn, square), square.stack.size, turn) : 0;
    },
  };
}

const RANKS = { rival: 3, empty: 2, own: 1 };

function holdsOut({ me, seats }: Turn): boolean {
  return me.hand.size === 1 && seats.some((other) => other !== me && !other.hand.isEmpty && other.passed.is('no'));
}

function decksAfter(day: number): Measure<Daycare> {
  return perMove('BELL', `Kids owned after day ${day}`, ({ before, seats }) =>
    before.table.day.value === day ? seats.map(kidsOwnedBy) : undefined,
  );
}

/** Whether a pass, in place of one kind of placement, would move the win from one other player to another. */
function kingmaking(about: string, isOfKind: (kid: Kid) => boolean): Measure<Daycare> {
  return whatIf(about, {
    when: (turn) => placementIn(turn) !== undefined && isOfKind((turn.choice as [Kid, Square])[0]),
    instead: ({ type }) => type === 'PASS',
    trials: 1,
    score({ seats }) {
      const winners = seats.filter(({ wins }) => wins.value);
      return winners.length === 1 ? winners[0].index : -1;
    },
    sample(branches, { me }) {
      const [placing, passing] = branches.map(({ scores }) => scores[0]);
      return placing !== passing && [placing, passing].every((winner) => winner >= 0 && winner !== me.index);
    },
  });
}

/** The two best kinds of move are within a quarter of a point, and some other is a point or more worse. */
function isHard(branches: readonly Branch[]): boolean {
  const bestOfKind = new Map<Branch['kind'], number>();
  for (const { kind, scores } of branches) {
    const mean = scores.reduce((sum, score) => sum + score) / scores.length;
    bestOfKind.set(kind, Math.max(mean, bestOfKind.get(kind) ?? mean));
  }
  const means = [...bestOfKind.values()].sort((one, other) => other - one);
  return means.length > 2 && means[0] - means[1] <= 0.25 && means[0] - means[means.length - 1] >= 1;
}

export const study: Study<Daycare> = {
  worth: (view) => leadOf(view) / LARGE_LEAD,
  horizon: 12,
  playsOn: 'capper',
  styles: {
    capper: style("Caps a rival's stack if it can, and else takes an empty square", (standing) => RANKS[standing]),
    'cap-thin': style('As capper, on the thinnest stack', (standing, height) => RANKS[standing] + 0.5 / (height + 1)),
    'cap-fat': style('As capper, on the fattest stack', (standing, height) => RANKS[standing] - 0.5 / (height + 1)),
    loner: style('As capper, but takes an empty square first', (standing) =>
      standing === 'empty' ? 4 : RANKS[standing],
    ),
    fattener: style('As capper, but first puts a second kid on its own lone ones', (standing, height) =>
      standing === 'own' && height === 1 ? 4 : RANKS[standing],
    ),
    holder: style('As capper, but holds its last card while a rival may still play', (standing, _, turn) =>
      holdsOut(turn) ? -1 : RANKS[standing],
    ),
  },
  measures: {
    days: perGame('BELL', 'Days in a game', () => 1),
    'deck-day-1': decksAfter(1),
    'deck-day-2': decksAfter(2),
    'deck-day-3': decksAfter(3),
    'deck-day-4': decksAfter(4),
    lastDeck: atEnd('Kids owned at the end', ({ seats }) => seats.map(kidsOwnedBy)),
    shortHands: perMove('any', 'Hands that start a day short', ({ type, at, seats, dials }) =>
      (type === 'DRAW' || type === 'TOP_UP') && !at('morning')
        ? seats.map(({ hand }) => hand.size < dials.handSize)
        : undefined,
    ),
    buried: perMove('BELL', 'Kids that are buried at the bell', ({ before }) =>
      before.table.room.flatMap(({ stack }) => Array.from({ length: stack.size }, (_, depth) => depth > 0)),
    ),
    upsets: perMove('any', 'Placements that change who holds another square', (step) => {
      const { type, before, choice } = step;
      if (type !== 'PUSH' && (type !== 'PLACE' || step.at('scattering'))) return undefined;
      if (type === 'PLACE' && !step.did('scare')) return false;
      const here = type === 'PUSH' ? before.table.acting.square.value : (choice as [Kid, Square])[1];
      return step.table.room.some(
        (square, index) =>
          square.name !== here.name && controllerOf(step, square) !== controllerOf(before, before.table.room[index]),
      );
    }),
    leaderHit: perMove('any', 'Scatters and destructions that cost a leading rival', (step) => {
      const { type, before, choice, me, seats } = step;
      if (type !== 'PUSH' && !(type === 'PLACE' && has((choice as [Kid, Square])[0], 'destroy'))) return undefined;
      return highest(before.seats, (player) => prospectsOf(before, player)).some(
        (leader) => leader.index !== me.index && prospectsOf(step, seats[leader.index]) < prospectsOf(before, leader),
      );
    }),
    kingmakingDenial: kingmaking(
      'Scatters and destructions that pick another winner',
      (kid) => has(kid, 'scatter') || has(kid, 'destroy'),
    ),
    kingmakingPlain: kingmaking('Kids with no ability that pick another winner', (kid) => kid.ability === 'none'),
    hardChoices: whatIf('Turns that are a hard choice', {
      when: ({ type, me }) => (type === 'PLACE' || type === 'PASS') && !me.hand.isEmpty,
      kindOf(turn) {
        const [kid, square] = placementIn(turn) ?? [];
        return kid && square ? `${kid.name} on ${standingOn(turn, square)}` : 'pass';
      },
      trials: 50,
      policy: 'random',
      until: ({ type }) => type === 'BELL',
      score: leadOf,
      sample: isHard,
    }),
  },
};
