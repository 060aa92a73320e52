import { type Rulings, ruling } from 'rules-lawyer';
import type { CrazyEights } from './moves.ts';

export const rulings = {
  emptyStock: ruling({
    question: 'What if you cannot play and the stock is empty?',
    default: 'reshuffle',
    why: 'If players pass, both can be left passing for ever.',
    readings: {
      pass: () => 'pass',
      reshuffle: () => 'reshuffle',
    },
    meanings: {
      pass: 'You pass.',
      reshuffle: 'The discards under the upcard are shuffled into a new stock.',
    },
  }),
} satisfies Rulings<CrazyEights>;
