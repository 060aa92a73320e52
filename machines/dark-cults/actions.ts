import { type Actions, putAll } from '../../engine/spec/index.ts';
import { addTo, leadingSide, pointsFor, sideOf, totalOf } from './scores.ts';
import { drewSixthCard, isStart, protagonistIsDead } from './story.ts';
import type { Card, DarkCults, Play, Side } from './types.ts';

function reshuffleIfRuled({ table, rules }: Play): void {
  if (!rules.discardFate() || table.graveyard.isEmpty) return;
  table.graveyard.shuffleInto(table.deck);
  table.wasReshuffled.set(true);
}

/** Clears the closed segment away, and lays its Start again if one is given. */
function clearLine(play: Play, start?: Card): void {
  const { table, rules } = play;
  table.clearedAfterEnd.set(start === undefined && protagonistIsDead(play));
  table.line.sendAll(table.graveyard);
  if (start) table.graveyard.send(start, table.line, 'laid again');
  table.paceOnTop.set(false);
  if (rules.paceSupply() === 'lasts one segment') table.pacesUsed.set(0);
  reshuffleIfRuled(play);
}

function declareWinner({ seats }: Play, side: Side | 'nobody'): void {
  for (const player of seats) player.wins.set(sideOf(player) === side);
}

export const actions = {
  fillBox({ table, cards }: Play): void {
    putAll(cards, table.box);
  },
  layFreeStart: ({ table, outcome }: Play) => table.box.send(outcome, table.line),
  leaveLineEmpty: ({ table, rules }: Play) => table.anyCardOpens.set(rules.opening() === 'any card'),
  shuffleDeck: ({ table }: Play) => table.box.shuffleInto(table.deck),
  dealCard: ({ me, table, outcome }: Play) => table.deck.send(outcome, me.hand),

  drawCard({ me, table, dials, outcome }: Play): void {
    table.deck.send(outcome, me.hand);
    if (table.drawnSoFar.atLeast(dials.drawsPerTurn - 1) || table.deck.isEmpty) table.drawnSoFar.set(0);
    else table.drawnSoFar.add(1);
  },
  noteSixthCard(play: Play): void {
    if (drewSixthCard(play) && play.rules.penaltyTiming('playing another card')) play.me.justDrawn.set(play.outcome);
  },
  forgetSixthCard: ({ me }: Play) => me.justDrawn.set(null),

  layCard({ me, table, choice }: Play): void {
    me.hand.send(choice, table.line);
    table.paceOnTop.set(false);
    table.anyCardOpens.set(false);
    table.clearedAfterEnd.set(false);
    table.idleTurns.set(0);
  },
  scoreCard(play: Play): void {
    const { me, table, rules, choice } = play;
    addTo(play, totalOf(play), pointsFor(me, choice));
    const share = choice.type === 'end' && sideOf(me) === 'life' ? rules.lifePlaysEnd(choice) : 0;
    if (share > 0) addTo(play, table.score.death, share);
  },
  layPaceCard({ table, rules }: Play): void {
    table.paceOnTop.set(true);
    if (rules.paceSupply() !== 'never runs out') table.pacesUsed.add(1);
  },
  countIdleTurn({ table, rules }: Play): void {
    if (table.deck.isEmpty && !rules.gameEnd('after a turn')) table.idleTurns.add(1);
  },

  payPenalty: (play: Play) => addTo(play, totalOf(play), -play.rules.scoreFloor()),
  discardCard(play: Play): void {
    play.me.hand.send(play.choice, play.table.graveyard);
    reshuffleIfRuled(play);
  },
  discardHands(play: Play): void {
    for (const { hand } of play.seats) hand.sendAll(play.table.graveyard);
    reshuffleIfRuled(play);
  },

  noteCloser: ({ me, table }: Play) => table.closer.set(me),
  forgetCloser: ({ table }: Play) => table.closer.set(null),
  turnToLife: ({ table, seats }: Play) => table.turn.set(seats[0]),
  turnToCloser: ({ me, table }: Play) => table.turn.set(table.closer.value ?? me),
  passTurn: ({ table, rival }: Play) => table.turn.set(rival),

  clearLine: (play: Play) => clearLine(play),
  reopenLine(play: Play): void {
    const { line, anyCardOpens } = play.table;
    const opener = play.rules.nextSegment();
    const mayRecycle = opener === 'the old Start' || opener === 'an offered Start';
    const first = mayRecycle && !line.isEmpty ? line.cardAt(0) : undefined;
    const start = first && isStart(first) ? first : undefined;
    clearLine(play, start);
    anyCardOpens.set(start === undefined && opener !== 'a Start from hand');
  },

  leaderWins: (play: Play) => declareWinner(play, leadingSide(play)),
  settleTie: (play: Play) => declareWinner(play, play.rules.tie()),
} satisfies Actions<DarkCults>;
