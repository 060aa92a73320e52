import { expect, test } from 'vitest';
import { checkScope } from '../engine/check/check.ts';
import { nim } from './support/toy-games.ts';

test("a sample plays its scope's number of games, unless it is told another", async () => {
  const scopes = { printed: { about: 'A few games', method: 'sample', games: 7 } };
  const game = { ...nim, machine: { ...nim.machine, table: { ...nim.machine.table, scopes } } };
  expect((await checkScope(game, {})).games).toBe(7);
  expect((await checkScope(game, {}, { games: 3 })).games).toBe(3);
});
