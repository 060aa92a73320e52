import { type Claim, claimsOf, type Invariants, type Standing, type StepScene } from '../engine/spec/index.ts';
import { cappedSum, isCapped, leadOf, pointsFor, sideOf, totalOf } from '../machines/dark-cults/scores.ts';
import type { StoryType } from '../machines/dark-cults/sheet.ts';
import { admits, holdsLegalCard, isStart, mayComeNext } from '../machines/dark-cults/story.ts';
import type { Card, DarkCults, Overview, View } from '../machines/dark-cults/types.ts';

const { always, citing, conserved, eachSeat, every, everyMove, everyStep, sometimes, someStep } = claimsOf<DarkCults>();

type Step = StepScene<DarkCults>;

/** A claim about what some types pay, in whichever deck is loaded. A card at fault is named when it leaves the deck. */
function pays(sentence: string, types: readonly StoryType[], test: (card: Card) => boolean): Claim<DarkCults> {
  const isRight = (card: Card): boolean => test(card) || !types.includes(card.type);
  return every(
    sentence,
    ({ cards, seats, table }) =>
      cards.every(isRight) ? [] : [table.line, table.graveyard, ...seats.map(({ hand }) => hand)],
    isRight,
  );
}

/** How far the mover's hand may be over the limit: by what this turn has drawn. */
function grace({ table, dials, at }: View & Standing): number {
  return at('choosing') || at('fined') || at('finedEarly') ? dials.drawsPerTurn : table.drawnSoFar.value;
}

function isInSequence(view: View): boolean {
  const { line } = view.table;
  for (let place = 1; place < line.size; place++)
    if (!admits(view, line.cardAt(place - 1), line.cardAt(place))) return false;
  return true;
}

function isMoverScoredRightly(step: Step): boolean {
  const { me, type, choice, before, dials } = step;
  const [was, is] = [totalOf(before).value, totalOf(step).value];
  const points = type === 'PLAY' ? pointsFor(me, choice) : 0;
  const fine = step.did('payPenalty') ? dials.overflowPenalty : 0;
  return is === was + points - fine || (isCapped(step) && is === cappedSum(step, cappedSum(step, was, points), -fine));
}

function keepsTotal({ table, changeIn }: Pick<Step, 'table' | 'changeIn'>, side: 'life' | 'death'): boolean {
  return changeIn(table.score[side]) === 0;
}

/**
 * The clock is twice the deck, plus this. As a turn starts it is 1 if the turn is urgent. Within a turn it is 1
 * if the next turn might be urgent with no draw before it.
 */
function oddTick({ cards, at }: View & Standing): number {
  if (at('drawing') || at('drawingLate') || at('playingOut')) return 0;
  return at('closing') && !cards.some((card) => isStart(card) && card.isUrgent) ? 0 : 1;
}

function clockTicks(step: Step): boolean {
  const { table, before } = step;
  if (step.type === 'OPEN' || step.isOver) return true;
  if (step.gained(table.deck)) return false;
  if (step.lost(table.deck)) return true;
  const beginsTurn = before.at('drawing') || before.at('answering') || before.at('playingOut');
  return beginsTurn ? oddTick(step) < oddTick(before) : oddTick(step) <= oddTick(before);
}

/** Whether no copy of the card is left in the deck or in a hand. */
function isSpent({ table }: Overview, card: Card): boolean {
  return table.graveyard.count(card) + table.line.count(card) === card.copies;
}

/** Whether a draw is due, although no card that could be played next is left. */
function isDeadEnd(view: View & Standing): boolean {
  return view.at('drawing') && view.cards.every((card) => !mayComeNext(view, card) || isSpent(view, card));
}

export const invariants: Invariants<DarkCults> = {
  finishing: 'certain',
  prove: ['cards-conserved', 'hand-within-limit', 'late-draw-has-room', 'pace-scores-nothing', 'clock-ticks'],
  claims: {
    'cards-conserved': conserved('Every Story card is in exactly one place.'),
    'hand-within-limit': citing(
      ['DK-14'],
      eachSeat(
        'Between turns no hand is over the limit, and within a turn only the mover is, by what they drew.',
        (view) =>
          view.isOver ||
          !view.me.hand.holdsAtLeast(view.dials.handLimit + 1 + (view.table.turn.is(view.me) ? grace(view) : 0)),
      ),
    ),
    'late-draw-has-room': always(
      'Whoever draws at the end of an urgent turn has room for a card.',
      ({ table, dials, at }) =>
        !at('drawingLate') || !table.turn.value.hand.holdsAtLeast(dials.handLimit + table.drawnSoFar.value),
    ),
    'line-in-sequence': citing(
      ['DK-10'],
      eachSeat(
        'Pace cards aside, each card of a segment is admitted by the one before.',
        (view) => !view.table.turn.is(view.me) || isInSequence(view),
      ),
    ),
    'segment-opens-with-start': always(
      "Every segment's first card is a Start.",
      ({ table }) => table.line.isEmpty || isStart(table.line.cardAt(0)),
    ),
    'score-ledger': citing(
      ['DK-8', 'DK-15'],
      everyStep(
        'A total changes only by the points of a card that its side plays, or by the penalty.',
        (step) => isMoverScoredRightly(step) && keepsTotal(step, sideOf(step.rival)),
      ),
    ),
    'higher-total-wins': eachSeat(
      'When the game ends on unequal totals, the side with more wins and the other does not.',
      (view) => !view.isOver || leadOf(view) === 0 || view.me.wins.value === leadOf(view) > 0,
    ),
    'no-double-pace': everyMove(
      'PACE',
      'A Pace card never follows a Pace card.',
      ({ before }) => !before.table.paceOnTop.value,
    ),
    'pace-scores-nothing': citing(
      ['DK-20'],
      everyMove(
        'PACE',
        'A Pace card changes no total.',
        (step) => keepsTotal(step, 'life') && keepsTotal(step, 'death'),
      ),
    ),
    'clock-ticks': everyStep(
      "Twice the deck, plus one if the turn is urgent, falls from turn to turn: a turn's first move lowers it, and no move raises it.",
      clockTicks,
    ),

    'life-cards-pay-life': citing(
      ['DK-2'],
      pays(
        'Locality, Neutral and Escape cards pay Life more.',
        ['locality', 'neutral', 'escape'],
        ({ life, death }) => life > death,
      ),
    ),
    'death-cards-pay-death': citing(
      ['DK-3'],
      pays('Evil, Danger and End cards pay Death more.', ['evil', 'danger', 'end'], ({ life, death }) => death > life),
    ),
    'other-cards-pay-alike': citing(
      ['DK-4'],
      pays(
        'Start, Save, Atmosphere and Threat cards pay both alike.',
        ['start', 'save', 'atmosphere', 'threat'],
        ({ life, death }) => life === death,
      ),
    ),

    'card-to-follow': always(
      'Whoever may play or pass is told what is legal, by a card to follow or by leave to play any.',
      ({ table, at }) => !table.line.isEmpty || table.anyCardOpens.value || !at('choosing'),
    ),
    'tale-never-starves': eachSeat(
      'While there are cards to draw, the story never waits for a Start when all are gone.',
      (view) => !view.table.line.isEmpty || !isDeadEnd(view),
    ),
    'last-draw-counts': everyMove(
      'DRAW',
      'Whoever begins a turn by drawing the last card may still play or pass.',
      ({ isOver, before }) => !isOver || !before.at('drawing'),
    ),

    'tale-can-dead-end': sometimes('There are cards to draw, but none that is left can ever be played.', isDeadEnd),
    'can-pass-by-choice': citing(
      ['DK-13'],
      someStep(
        'A player passes while holding a legal card.',
        ({ type, before }) => type === 'PASS' && holdsLegalCard(before),
      ),
    ),
    'sixth-card-can-cost': someStep('A player pays the penalty.', ({ did }) => did('payPenalty')),
    'pace-can-be-needed': someStep('A player takes a Pace card.', ({ type }) => type === 'PACE'),
    'life-can-kill': someStep(
      'Life plays an End.',
      ({ me, type, choice }) => type === 'PLAY' && choice.type === 'end' && sideOf(me) === 'life',
    ),
    'game-can-tie': sometimes('The game ends on equal totals.', ({ at }) => at('equal-totals')),
  },
};
