import { describe, expect, test } from 'vitest';
import { checkScope } from '../../engine/check/check.ts';
import { SpecError } from '../../engine/spec/errors.ts';
import config from '../../rules-lawyer.config.ts';
import { everyReading, violatedIn, withBug, wronglyProved } from '../support/games.ts';

/** Each guard turned round, and each action left out. */
function mutantsOf(game) {
  const { guards, actions } = game.machine;
  return [
    ...Object.entries(guards).map(([name, guard]) => withBug(game, { guards: { [name]: (scene) => !guard(scene) } })),
    ...Object.keys(actions).map((name) => withBug(game, { actions: { [name]: () => {} } })),
  ];
}

describe.for(config.games.map((game) => [game.id, game]))('%s', ([, game]) => {
  test('no reading has a claim that is both violated and proved', async () => {
    let violations = 0;
    for (const [name, rulings] of everyReading(game)) {
      for (const scope of ['tiny', 'printed']) {
        const run = await checkScope(
          game,
          { scope, rulings },
          { claims: Object.keys(game.invariants.claims), games: 10 },
        );
        violations += violatedIn(run).length;
        expect(await wronglyProved(game, run.settings, violatedIn(run)), `${name}, ${scope}`).toEqual([]);
      }
    }
    expect(violations).toBeGreaterThan(5);
  });

  test('no mutant has a claim that is both violated and proved', async () => {
    let violations = 0;
    for (const mutant of mutantsOf(game)) {
      const options = { claims: Object.keys(game.invariants.claims), maxStates: 20_000 };
      // Many mutants read a card that is not there, and so have no verdicts at all.
      const run = await checkScope(mutant, { scope: 'tiny' }, options).catch((error) => {
        if (!(error instanceof SpecError || error instanceof TypeError)) throw error;
      });
      if (!run) continue;
      violations += violatedIn(run).length;
      expect(await wronglyProved(mutant, run.settings, violatedIn(run))).toEqual([]);
    }
    expect(violations).toBeGreaterThan(5);
  });
});
