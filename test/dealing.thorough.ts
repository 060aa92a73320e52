import { describe, expect, test } from 'vitest';
import config from '../rules-lawyer.config.ts';
import { compareDealing } from './support/dealing.ts';
import { everyReading } from './support/games.ts';

describe.for(config.games)('$title', (game) => {
  test.for(everyReading(game))('lazy shuffles give the games and chances of dealing first under %s', ([, rulings]) => {
    expect(compareDealing(game, { scope: 'tiny', rulings }).difference).toBeUndefined();
  });
});
