import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Model } from '../../engine/model/model.ts';
import { pickChoice, playWithChance } from '../../engine/model/random-play.ts';
import { resolveSettings } from '../../engine/model/settings.ts';
import { analyseFinishing, StateGraph } from '../../engine/search/state-graph.ts';
import { StateSet } from '../../engine/search/state-set.ts';
import config from '../../rules-lawyer.config.ts';
import { seededDie } from '../support/games.ts';

const SEEDED = { seed: 1, numRuns: 200 };
const cases = config.games.flatMap((game) => ['small', 'printed'].map((scope) => [game.id, scope, game]));

test.for(cases)('%s, %s: a table packs to one form, and unpacks to itself', ([, scope, game]) => {
  const settings = resolveSettings(game, { scope });
  const [model, reader, fresh] = [1, 2, 3].map(() => new Model(game, settings));
  const packed = (source) => {
    const words = new Int32Array(source.codec.width);
    source.pack(words, 0);
    return words;
  };
  const roundTrips = (seed, moves) => {
    const die = seededDie(seed);
    model.start();
    for (let move = 0; move < moves && !model.result; move++) {
      playWithChance(model, pickChoice(model.legalChoices(), die), die);
      model.commit();
    }
    reader.load(packed(model), 0);
    reader.expand({ step() {}, fault() {} });
    fresh.table.write(model.position.table);
    fresh.setPhase(model.phase);
    expect(reader.position).toEqual(model.position);
    expect(packed(fresh)).toEqual(packed(model));
  };
  fc.assert(fc.property(fc.nat(), fc.nat(200), roundTrips), { ...SEEDED, numRuns: 40 });
});

test('states whose hashes collide stay apart', () => {
  const set = new StateSet(2);
  const add = (word) => set.add(Int32Array.of(7, word), 0, 12345);
  expect([1, 2, 3, 2, 1].map(add)).toEqual([0, 1, 2, 1, 0]);
});

test('the analysis of finishing agrees with plain reachability', () => {
  const graphs = fc.array(fc.record({ targets: fc.array(fc.nat(11), { maxLength: 3 }), ends: fc.boolean() }), {
    minLength: 12,
    maxLength: 12,
  });
  const agrees = (nodes) => {
    const after = (from) => {
      const seen = new Set(nodes[from].targets);
      for (const state of seen) for (const target of nodes[state].targets) seen.add(target);
      return [...seen];
    };
    const isEnding = (state) => nodes[state].ends && nodes[state].targets.length === 0;
    const graph = new StateGraph();
    for (const [state, { targets }] of nodes.entries()) {
      for (const target of targets) graph.addEdge(state, target);
      if (isEnding(state)) graph.endings.push(state);
    }
    const reached = [0, ...after(0)].sort((left, right) => left - right);
    expect(analyseFinishing(graph, nodes.length)).toEqual({
      doomed: reached.find((state) => ![state, ...after(state)].some(isEnding)),
      looping: reached.find((state) => after(state).includes(state)),
    });
  };
  fc.assert(fc.property(graphs, agrees), SEEDED);
});
