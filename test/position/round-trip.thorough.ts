import { describe, test } from 'vitest';
import config from '../../rules-lawyer.config.ts';
import { everyReading } from '../support/games.ts';
import { expectMovesRoundTrip, expectPositionsRoundTrip } from '../support/positions.ts';

describe.for(config.games)('$title', (game) => {
  test.for(everyReading(game))('positions and moves of random games read back under %s', ([, rulings]) => {
    for (const scope of ['tiny', 'printed']) expectPositionsRoundTrip(game, { scope, rulings }, 12);
    expectMovesRoundTrip(game, { rulings }, 6);
  });
});
