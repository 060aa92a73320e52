import { type Actions, forEach, type Pile } from '../../engine/spec/index.ts';
import {
  arrivalsAt,
  crowdedSquare,
  land,
  landAll,
  placeAmong,
  pushOf,
  scaredSquares,
  scareSquare,
  topOwner,
  victim,
} from './effects.ts';
import { scoreOf, scoresMoreThan, seatFrom, turnsFrom } from './players.ts';
import type { Daycare, Kid, Play, Player, Square, View } from './types.ts';

function buildDeck({ cards }: View, deck: Pile<Kid>, list: 'start' | 'communal'): void {
  for (const kid of cards) for (let copy = 0; copy < kid[list]; copy++) deck.put(kid);
  deck.shuffleInto(deck);
}

function moveFirstPlayer(view: View): void {
  view.table.first.set(seatFrom(view, view.table.first.value, 1));
}

function forgetPasses({ seats, table }: View): void {
  for (const { passed } of seats) passed.set('no');
  table.passCount.set(0);
}

function countPass({ table, rules }: View): void {
  if (rules.passRun() === 'any passes') table.passCount.add(1);
}

function notesOf({ borrowed }: Player, kid: Kid | null): Player['borrowed'] {
  return borrowed.filter((note) => note.is(kid));
}

function removeBorrowed({ table }: View, { borrowed, hand, discard }: Player): void {
  for (const note of borrowed) {
    if (note.value) (hand.has(note.value) ? hand : discard).send(note.value, table.removed, 'unplayed');
    note.set(null);
  }
}

function beginAbility({ table: { acting }, rules }: View, kid: Kid, square: Square, player: Player): void {
  acting.kid.set(kid);
  acting.square.set(square);
  acting.player.set(player);
  acting.effectsDone.set(0);
  if (rules.lockDuration() !== 'all day') return;
  if (kid.locks.placing) square.locksAllDay.placing.set(true);
  if (kid.locks.fleeing) square.locksAllDay.fleeing.set(true);
}

const squaresOf = ({ table }: Play): readonly Square[] => table.room;

export const actions = {
  setUp(play: Play): void {
    for (const { deck, toDraw } of play.seats) {
      buildDeck(play, deck, 'start');
      toDraw.set(play.dials.handSize);
    }
    buildDeck(play, play.table.communal, 'communal');
  },
  turnToFirstPlayer: ({ table }: Play) => table.turn.set(table.first.value),
  turnClockwise: ({ table, rival }: Play) => table.turn.set(rival),

  readClock: ({ table }: Play) => table.communalAtDawn.set(table.communal.size),
  reshuffle: ({ me }: Play) => me.discard.shuffleInto(me.deck),
  draw({ me, outcome }: Play<'DRAW'>): void {
    me.deck.send(outcome, me.hand);
    me.toDraw.subtract(1);
  },
  drawCommunal({ me, rival, seats, table, dials, rules, outcome }: Play<'TOP_UP'>): void {
    const isEnough = table.communal.holdsAtLeast(seats.reduce((sum, { toDraw }) => sum + toDraw.value, 0));
    table.communal.send(outcome, me.hand);
    me.toDraw.subtract(1);
    if (rules.topUp()) notesOf(me, null)[0].set(outcome);
    // The first playtest, which has no graduation, shares its kids out evenly.
    if (!isEnough) table.turn.set(dials.graduation === 'off' ? rival : rules.shortMorning());
  },
  stopDrawing({ seats }: Play): void {
    for (const { toDraw } of seats) toDraw.set(0);
  },
  noteRunOut: ({ table }: Play) => table.hasRunOut.set(true),

  placeKid(play: Play<'PLACE'>): void {
    const { me, rules } = play;
    const [kid, square] = play.choice;
    me.hand.send(kid, square.stack, 'placed');
    me.placedToday.add(1);
    square.lastPlacer.set(rules.control());
    // Of two kids alike, the borrowed one is played first.
    if (rules.topUp()) notesOf(me, kid)[0]?.set(null);
    forgetPasses(play);
    beginAbility(play, kid, square, me);
  },
  pass(play: Play): void {
    play.me.passed.set('yes');
    countPass(play);
  },
  missTurn(play: Play): void {
    const { me, rules } = play;
    me.skips.subtract(1);
    if (rules.skip()) {
      if (me.passed.is('no')) me.passed.set('by a skip');
      countPass(play);
    } else if (rules.passRun() === 'each player, with no skip between') forgetPasses(play);
  },
  endTurn: (play: Play) => play.table.turn.set(turnsFrom(play, play.me, 1)),

  nextEffect: ({ table }: Play) => table.acting.effectsDone.add(1),
  scare: forEach<Play, Square>(scaredSquares, scareSquare),
  landKids: forEach(squaresOf, landAll),
  landChosenKid(play: Play<'LAND'>): void {
    const square = crowdedSquare(play);
    if (square) land(play, square, placeAmong(arrivalsAt(play, square), play.choice));
  },
  discard: ({ me, choice }: Play<'DISCARD'>) => me.hand.send(choice, me.discard, 'discarded'),
  addSkip: (play: Play) => victim(play).skips.add(1),
  reverse: ({ table: { direction } }: Play) => direction.set(direction.is('clockwise') ? 'anticlockwise' : 'clockwise'),
  sink({ table }: Play): void {
    const { stack } = table.acting.square.value;
    if (stack.holdsAtLeast(2)) stack.sendAt(stack.size - 1, stack, 'sinks', 'bottom');
  },
  push(play: Play<'PUSH'>): void {
    const push = pushOf(play, play.choice);
    if (!push) return;
    push.from.stack.sift(() => push.to.stack, { spared: push.staying, how: 'pushed' });
    push.from.isStirred.set(false);
    push.to.isStirred.set(false);
  },
  destroy({ table, rules }: Play): void {
    const { stack, isStirred } = table.acting.square.value;
    const player = table.acting.player.value;
    if (stack.isEmpty) return;
    stack.sendAll(table.removed, 'destroyed');
    isStirred.set(false);
    player.pointsPaid.add(rules.destructionPrice(player));
  },
  transferOut({ me, table, rules, choice }: Play<'TRANSFER'>): void {
    me.discard.send(choice, table.removed, 'transferred');
    if (rules.topUp()) notesOf(me, choice)[me.hand.count(choice) + me.discard.count(choice)]?.set(null);
  },
  wakeStirredKid(play: Play): void {
    const square = play.table.room.find(({ isStirred }) => isStirred.value);
    if (!square) return;
    square.isStirred.set(false);
    play.table.chainLinks.add(1);
    beginAbility(play, square.stack.top, square, topOwner(play, square));
  },
  restartChain: ({ table }: Play) => table.chainLinks.set(0),
  endAbility({ table: { acting, room, chainLinks }, seats }: Play): void {
    acting.kid.set(null);
    acting.square.set(room[0]);
    acting.player.set(seats[0]);
    acting.effectsDone.set(0);
    chainLinks.set(0);
  },

  settleHands(play: Play): void {
    for (const player of play.seats) {
      if (play.rules.topUp()) removeBorrowed(play, player);
      const { keeps, draws } = play.rules.leftoverHand(player);
      if (!keeps) player.hand.sendAll(player.discard, 'unplayed');
      player.toDraw.set(draws);
    }
  },
  graduateAndBury: forEach(squaresOf, (play, square) => {
    if (square.stack.isEmpty) return;
    const controller = play.seats[(square.lastPlacer.value ?? topOwner(play, square)).index];
    square.stack.sendAt(square.stack.size - 1, controller.graduates, 'graduates');
    square.stack.sendAll(controller.discard, 'buried');
  }),
  sendKidsHome: forEach(squaresOf, ({ seats }, { stack }) => stack.sift((_, owner) => seats[owner].discard)),
  clearRoom(play: Play): void {
    for (const { lastPlacer, locksAllDay } of play.table.room) {
      lastPlacer.set(null);
      locksAllDay.placing.set(false);
      locksAllDay.fleeing.set(false);
    }
    for (const { placedToday } of play.seats) placedToday.set(0);
    forgetPasses(play);
    if (play.rules.overnightEffects()) return;
    for (const { skips } of play.seats) skips.set(0);
    play.table.direction.set('clockwise');
  },

  moveFirstPlayer,
  rotateBeforePicks(play: Play): void {
    if (play.rules.rotation('before picks')) moveFirstPlayer(play);
  },
  rotateAfterPicks(play: Play): void {
    if (play.rules.rotation('after picks')) moveFirstPlayer(play);
  },
  reveal: ({ table, outcome }: Play<'REVEAL'>) => table.communal.send(outcome, table.applicants),
  enrol: ({ me, table, choice }: Play<'ENROL'>) => table.applicants.send(choice, me.discard, 'enrolled'),
  removeApplicants: ({ table }: Play) => table.applicants.sendAll(table.removed),
  nextDay: ({ table }: Play) => table.day.add(1),

  crownLeaders: forEach(
    ({ seats }: Play) => seats,
    ({ seats }, player) => player.wins.set(!seats.some((other) => scoresMoreThan(other, scoreOf(player)))),
  ),
  settleTie({ seats, rules }: Play): void {
    const winners = rules.tie(seats.filter(({ wins }) => wins.value));
    for (const player of seats) player.wins.set(winners.includes(player));
  },
} satisfies Actions<Daycare>;
