import { type Rulings, ruling } from 'rules-lawyer';
import type { CrazyEights } from './moves.ts';

export const rulings = {
  emptyStock: ruling({
    question: 'What if you cannot play and the stock is empty?',
    default: 'count',
    why: 'It is the one reading under which every game can finish.',
    readings: {
      count: () => 'count',
      pass: () => 'pass',
      reshuffle: () => 'reshuffle',
    },
    meanings: {
      count: 'The game ends, and the smaller hand wins.',
      pass: 'You pass.',
      reshuffle: 'The discards under the upcard are shuffled into a new stock.',
    },
  }),
} satisfies Rulings<CrazyEights>;
