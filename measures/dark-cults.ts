import { measuresOf, type Study } from '../engine/spec/index.ts';
import { leadOf, leadOfLife, pointsFor } from '../machines/dark-cults/scores.ts';
import { holdsLegalCard } from '../machines/dark-cults/story.ts';
import type { DarkCults } from '../machines/dark-cults/types.ts';

const { atEnd, perGame, perMove } = measuresOf<DarkCults>();

const CLOSING_TYPES = ['end', 'escape', 'save'];
const LARGE_LEAD = 30;
/** Less than a point, so that it only settles ties: a card is worth keeping. */
const CARD_IN_HAND = 0.1;

export const study: Study<DarkCults> = {
  worth: (view) => (leadOf(view) + CARD_IN_HAND * view.me.hand.size) / LARGE_LEAD,
  horizon: 16,
  playsOn: 'best-card',
  styles: {
    'best-card': {
      about: 'Always plays the card that pays it most, and discards only when it must',
      likes: ({ type, me, choice }) =>
        type === 'PLAY' ? 1 + pointsFor(me, choice) : type === 'DISCARD' ? -1 - pointsFor(me, choice) : 0,
    },
  },
  measures: {
    margin: atEnd("Life's points less Death's", leadOfLife),
    abrupt: atEnd(
      'Games that stop in mid-segment',
      ({ table: { line } }) => !line.isEmpty && !CLOSING_TYPES.includes(line.top.type),
    ),
    segments: perGame('PLAY', 'Closing cards in a game', ({ choice }) => CLOSING_TYPES.includes(choice.type)),
    penalties: perGame('any', 'Penalties in a game', ({ did }) => did('payPenalty')),
    paces: perGame('PACE', 'Pace cards in a game', () => 1),
    freePasses: perMove('PASS', 'Passes made with a legal card in hand', ({ before }) => holdsLegalCard(before)),
  },
};
