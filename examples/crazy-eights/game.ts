import { claimsOf, defineGame } from 'rules-lawyer';
import { machine } from './machine.ts';
import type { CrazyEights } from './moves.ts';
import { rulings } from './rulings.ts';

const { conserved, always, someStep } = claimsOf<CrazyEights>();

export const crazyEights = defineGame({
  id: 'crazy-eights',
  title: 'Crazy Eights',
  credit: 'Traditional',
  machine,
  rulings,
  invariants: {
    finishing: 'possible',
    claims: {
      'cards-conserved': conserved('Every card is in exactly one place.'),
      'one-winner': always('At most one player wins.', ({ seats }) => !seats.every(({ wins }) => wins.value)),
      'eight-is-played': someStep('A player names a suit.', ({ type }) => type === 'NAME'),
    },
  },
});
