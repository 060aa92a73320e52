import type { Guards } from '../../engine/spec/index.ts';
import { leadingSide } from './scores.ts';
import { drewSixthCard, isOutOfPace, isStart, mayComeNext, nextToBeDealt, protagonistIsDead } from './story.ts';
import type { DarkCults, Play } from './types.ts';

export const guards = {
  opensWithFreeStart: ({ rules }: Play) => rules.opening() === 'a free Start',
  handsAreDealt: (play: Play) => nextToBeDealt(play) === undefined,

  isUrgent: ({ table, rules }: Play) =>
    !table.line.isEmpty && table.line.top.isUrgent && !(table.paceOnTop.value && rules.paceClears()),
  owesAnotherDraw: ({ table }: Play) => table.drawnSoFar.atLeast(1),
  mayFollow: (play: Play) => mayComeNext(play, play.choice),

  isFinedForDrawing: (play: Play) => drewSixthCard(play) && play.rules.penaltyTiming('drawing'),
  isFinedForPassing: (play: Play) => drewSixthCard(play) && play.rules.penaltyTiming('passing'),
  isFinedForPlaying: (play: Play) =>
    drewSixthCard(play) && play.rules.penaltyTiming('playing another card') && !play.me.justDrawn.is(play.choice),

  hasPaceCard: (play: Play) => !isOutOfPace(play),
  lackOfPaceCloses: ({ rules }: Play) => rules.paceSupply() === 'lasts one segment',
  drawsAfterUrgentTurn: ({ table, rules }: Play) =>
    rules.urgentDraw(table.paceOnTop.value ? 'a Pace card' : 'a Story card') && !table.deck.isEmpty,

  closesSegment({ table, rules }: Play): boolean {
    if (table.line.isEmpty) return false;
    const { type } = table.line.top;
    return type === 'end' || type === 'save' || (type === 'escape' && rules.escapeEffect());
  },
  handIsEmpty: ({ me }: Play) => me.hand.isEmpty,
  isLastSeat: ({ rival }: Play) => rival.index === 0,
  protagonistIsDead,
  startIsOffered: ({ rules }: Play) => rules.nextSegment() === 'an offered Start',
  isStart: ({ choice }: Play) => isStart(choice),

  deckIsEmpty: ({ table }: Play) => table.deck.isEmpty,
  drawEndsGame: ({ table, rules }: Play) => table.deck.isEmpty && rules.gameEnd('after a draw'),
  turnEndsGame: ({ table, rules }: Play) => table.deck.isEmpty && rules.gameEnd('after a turn'),
  totalsAreEqual: (play: Play) => leadingSide(play) === 'nobody',
} satisfies Guards<DarkCults>;
