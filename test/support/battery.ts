import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Chart } from '../../engine/chart/chart.ts';
import { describeTransition } from '../../engine/chart/wiring.ts';
import { checkScope, defaultScopes } from '../../engine/check/check.ts';
import { listClaims, wantsWitness } from '../../engine/check/claims.ts';
import { isAllowedUnder } from '../../engine/check/coverage.ts';
import { outcomeOf } from '../../engine/check/outcome.ts';
import { Player } from '../../engine/check/playout.ts';
import { expectLockstep } from '../../engine/model/lockstep.ts';
import { Model } from '../../engine/model/model.ts';
import { byId, resolveSettings } from '../../engine/model/settings.ts';
import { cli, ROOT } from './cli.ts';
import { checkClaim, everyReading, seededDie, verdictsOf, violatedIn, withBug, wronglyProved } from './games.ts';

async function expectEnginesAgree(game, request) {
  const summary = (run) => ({
    states: run.states,
    transitions: run.transitions,
    statesByDepth: run.statesByDepth,
    verdicts: verdictsOf(run),
    shortest: run.claims.map(({ trace }) => trace?.loopFrom ?? trace?.moves.length),
    transitionsNeverTaken: run.coverage.transitionsNeverTaken,
  });
  const fast = await checkScope(game, { scope: 'tiny', ...request });
  const graph = await checkScope(game, { scope: 'tiny', ...request }, { engine: 'graph' });
  expect(fast.complete).toBe(true);
  expect(summary(graph)).toEqual(summary(fast));
}

/** The lines of each `readings` block in a game's rulings. */
function readingLines(files) {
  const source = files.map((file) => readFileSync(join(ROOT, file), 'utf8')).join('\n');
  const blocks = [...source.matchAll(/^( +)readings: \{\n([\s\S]*?)\n\1\},$/gm)];
  return blocks.flatMap((block) => block[2].split('\n'));
}

/** Which rulings a game's guards, actions, moves or table ask about, or its statechart names as guards. */
function usedRulings(game, files) {
  const source = files.map((file) => readFileSync(join(ROOT, file), 'utf8')).join('\n');
  const named = Chart.of(game).wiring.transitions.flatMap(({ guardNames }) => guardNames);
  return Object.keys(game.rulings).filter(
    (key) => named.includes(key) || new RegExp(`rules\\.${key}\\(|ruled(<.*>)?\\('${key}'`).test(source),
  );
}

/**
 * The tests that every game passes.
 * `tiny` pins its counts, and `breakers` lists `[claim, request, bug?]` for each way that a claim is known to fail.
 */
export function describeGame(game, { tiny, breakers }) {
  const sourcesIn = (folder) =>
    Object.keys(import.meta.glob('../../{machines,rulings}/**/*.ts'))
      .map((path) => path.slice(6))
      .filter((path) => path.startsWith(`${folder}/${game.id}/`));
  const rulings = Object.entries(game.rulings);

  describe(`${game.title}: the shared battery`, () => {
    test('every claim holds on tiny', async () => {
      const run = await checkScope(game, { scope: 'tiny' });
      expect(run).toMatchObject({ complete: true, ...tiny });
      expect(violatedIn(run)).toEqual([]);
    });

    test('every claim survives sampling at the printed size', async () => {
      const run = await checkScope(game, { scope: 'printed' }, { games: 20 });
      expect(outcomeOf([run], false).status).toBe(0);
    });

    test('@xstate/graph agrees with the fast search on tiny', () => expectEnginesAgree(game, {}));

    test('the decision trees play alike once they are compiled', async () => {
      const fresh = { ...game };
      const search = async () => ({ ...(await checkScope(fresh, { scope: 'tiny' })), seconds: 0 });
      const walked = await search();
      const trees = [...Chart.of(fresh).trees.values()].map((tree) => ({ tree, walker: tree.run }));
      for (const { tree } of trees) tree.patience = 1;
      expect(await search()).toEqual(walked);
      expect(trees.filter(({ tree, walker }) => tree.run !== walker).length).toBeGreaterThan(trees.length / 2);
    });

    test('the text as written fails', async () => {
      const failsIn = async (scope) =>
        violatedIn(await checkScope(game, { scope, house: 'as-written' }, { games: 20 })).length > 0;
      expect((await failsIn('tiny')) || (await failsIn('printed'))).toBe(true);
    });

    test.for(breakers)('%s is broken by %j', async ([claim, request, bug]) => {
      const broken = bug ? withBug(game, bug) : game;
      expect((await checkClaim(broken, claim, request)).verdict).toBe('violated');
      expect(await wronglyProved(broken, resolveSettings(broken, { scope: 'tiny', ...request }), [claim])).toEqual([]);
    });

    test('every claim can fail', () => {
      // Only the verifier's own tests can be expected to break the claims that it brings about faults and secrets.
      const claims = listClaims(game).filter(
        (claim) => !wantsWitness(claim) && !['fault', 'secrecy'].includes(claim.kind),
      );
      expect(claims.map(({ id }) => id).filter((id) => !breakers.some(([claim]) => claim === id))).toEqual([]);
    });

    test('each reading is one formatted line', () => {
      const lines = readingLines(sourcesIn('rulings'));
      expect(lines.filter((line) => !/^ +('[^']+'|\w+): .+,$/.test(line))).toEqual([]);
      expect(lines).toHaveLength(rulings.flatMap(([, { readings }]) => Object.keys(readings)).length);
    });

    test('each ruling with rival readings is used', () => {
      const disputed = rulings.filter(([, { readings }]) => Object.keys(readings).length > 1).map(([key]) => key);
      expect(usedRulings(game, sourcesIn('machines'))).toEqual(expect.arrayContaining(disputed));
    });

    test('no core ruling, and at most two others, have a reading that is not modelled', () => {
      const partial = rulings.filter(([, { notModelled }]) => notModelled);
      expect(partial.filter(([, { core }]) => core)).toEqual([]);
      expect(partial.length).toBeLessThanOrEqual(2);
    });

    test('each clause is carried by a state, transition or claim, or is not a rule of play', () => {
      const { states, transitions } = Chart.of(game).wiring;
      const carried = [
        ...[...states, ...transitions].map(({ meta }) => meta),
        ...Object.values(game.invariants.claims),
      ].flatMap(({ clauses = [] }) => clauses);
      const ofPlay = Object.keys(game.clauses).filter((id) => !game.clauses[id].notPlay);
      expect(ofPlay.filter((id) => !carried.includes(id))).toEqual([]);
      expect([...carried, ...rulings.flatMap(([, { clauses }]) => clauses)].filter((id) => !game.clauses[id])).toEqual(
        [],
      );
    });

    test('each transition that needs a reading names a real one', () => {
      const needs = Chart.of(game).wiring.transitions.flatMap(({ meta }) => meta.under ?? []);
      expect(needs.filter((need) => !byId(game.rulings)[need.split('=')[0]]?.readings[need.split('=')[1]])).toEqual([]);
    });
  });
}

/** The slow tests that every game passes. `neverConsulted` lists the rulings that the defaults never come to. */
export function describeGameThoroughly(game, { neverConsulted = [] } = {}) {
  describe(`${game.title}: the thorough battery`, () => {
    test('a full check passes, and its searches take every transition and consult every ruling', () => {
      const { status, json } = cli(['check', game.id, '--json']);
      const { runs } = json();
      const searches = runs.filter(({ method }) => method === 'search');
      const missedByAll = (list) =>
        searches[0].coverage[list].filter((item) => searches.every(({ coverage }) => coverage[list].includes(item)));
      expect(status).toBe(0);
      expect(runs.map(({ scope }) => scope)).toEqual(defaultScopes(game));
      expect(runs.find(({ scope }) => scope === 'small').states).toBeGreaterThanOrEqual(1_000_000);
      expect(missedByAll('transitionsNeverTaken')).toEqual([]);
      expect(missedByAll('rulingsNeverConsulted')).toEqual(neverConsulted);
    });

    test.for(everyReading(game).slice(1))('@xstate/graph agrees with the fast search on tiny under %s', ([, rulings]) =>
      expectEnginesAgree(game, { rulings }),
    );

    test.for(everyReading(game))('printed games agree with XState move by move under %s', ([, rulings]) => {
      const settings = resolveSettings(game, { rulings });
      const model = new Model(game, settings);
      const player = new Player(model, []);
      for (let seed = 1, moves = 0; moves < 500 && seed <= 20; seed++) {
        const played = player.playRandom(seededDie(seed)).moves.slice(0, 1000);
        expect(() => expectLockstep(game, settings, played)).not.toThrow();
        moves += played.length;
      }
      const taken = model.chart.wiring.transitions.filter(({ id }) => model.taken[id]);
      expect(
        taken.filter((transition) => !isAllowedUnder(transition, settings.rulings)).map(describeTransition),
      ).toEqual([]);
    });
  });
}
