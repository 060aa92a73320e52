import { describe, test } from 'vitest';
import config from '../../rules-lawyer.config.ts';
import { expectMovesRoundTrip, expectPositionsRoundTrip } from '../support/positions.ts';

describe.for(config.games)('$title', (game) => {
  test.for(['tiny', 'printed'])('positions of random %s games read back as they were written', (scope) =>
    expectPositionsRoundTrip(game, { scope }, 12),
  );

  test('a legal move is understood from the words that it is listed in', () => expectMovesRoundTrip(game, {}, 12));
});
