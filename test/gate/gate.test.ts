import { describe, expect, test } from 'vitest';
import { compareSides } from '../../engine/compare/compare.ts';
import { fingerprintSample } from '../../engine/gate/fingerprint/sampled.ts';
import { fingerprintSearch } from '../../engine/gate/fingerprint/searched.ts';
import { mutantsOf } from '../../engine/gate/mutants.ts';
import { catchMutant } from '../../engine/gate/mutation.ts';
import { printAnnotations, printSummary } from '../../engine/gate/output/github.ts';
import { printJunit } from '../../engine/gate/output/junit.ts';
import { variantsOf } from '../../engine/gate/readings.ts';
import { Model } from '../../engine/model/model.ts';
import { resolveSettings } from '../../engine/model/settings.ts';
import { race } from '../support/race.ts';

const sideOf = (game, scope, rulings = {}) => ({ game, settings: resolveSettings(game, { scope, rulings }) });
const modelOf = ({ game, settings }) => new Model(game, settings);
const searched = async (side) => (await fingerprintSearch(modelOf(side), {})).hash;
const sampled = (side) => fingerprintSample(modelOf(side), 500).hash;

describe('a fingerprint', () => {
  const game = race();

  test.for([
    ['new names', { names: { playing: 'racing', won: 'home', STEP: 'ADD', total: 'sum' } }],
    ['choices in another order', { steps: [2, 1] }],
    ['a choice listed twice', { steps: [1, 2, 1] }],
    ['an unused zone', { extra: (zone) => ({ spare: zone.counter({ max: 3, seenBy: 'all' }) }) }],
  ])('is the same with %s', async ([, options]) => {
    expect(await searched(sideOf(race(options), 'tiny'))).toBe(await searched(sideOf(game, 'tiny')));
    expect(sampled(sideOf(race(options), 'printed'))).toBe(sampled(sideOf(game, 'printed')));
  });

  test.for([
    ...variantsOf(game).map(({ name, rulings }) => [name, sideOf(game, 'tiny', rulings)]),
    ...mutantsOf(game).map((mutant) => [mutant.name, sideOf(mutant.game, 'tiny')]),
  ])('changes exactly when a comparison differs: %s', async ([, side]) => {
    const original = sideOf(game, 'tiny');
    expect((await searched(side)) !== (await searched(original))).toBe((await compareSides([original, side])).differs);
  });

  test('shows a change that only the printed game reaches', () => {
    const late = sideOf(game, 'printed', { 'may-step': 'single-from-twenty' });
    expect(sampled(late)).not.toBe(sampled(sideOf(game, 'printed')));
  });

  test('is not given for a search that was cut short', async () => {
    expect(await fingerprintSearch(modelOf(sideOf(game, 'tiny')), { maxStates: 3 })).toBeUndefined();
  });
});

test('a mutant is caught by a claim, or else by how it plays', async () => {
  const game = race();
  const catches = {};
  for (const mutant of mutantsOf(game)) catches[mutant.name] = (await catchMutant(game, mutant, 1000)).by;
  expect(catches).toMatchObject({
    'drop action win': 'claim',
    'drop action pass': 'diff',
    'drop guard arrives': 'diff',
  });
  expect((await catchMutant(game, { rule: 'pass', game: race() }, 1000)).by).toBe('nothing');
});

describe("a spec's text stays text", () => {
  const text = '<b>"A" & B</b>\u0001 100%\n\n::error::[x](y), z';
  const notes = [
    { game: 'toy', name: text, status: 'failed', message: text, details: [text], file: 'a,b.ts', line: 3 },
    { game: 'toy', name: 'open', status: 'unfinished', message: 'Cut short.' },
  ];
  const escaped = '&lt;b&gt;&quot;A&quot; &amp; B&lt;/b&gt;  100%&#10;&#10;::error::[x](y), z';

  test('in JUnit XML', () => {
    const xml = printJunit('check', notes);
    expect(xml).toContain('<testsuite name="toy" tests="2" failures="1" errors="1">');
    expect(xml).toContain(`<failure message="${escaped}">${escaped}&#10;${escaped}</failure>`);
  });

  test('in a step summary', () => {
    expect(printSummary('check', notes)).toContain(`: ${escaped} <code>a,b.ts:3</code></p><pre>${escaped}</pre>`);
  });

  test('in an annotation', () => {
    const [annotation] = printAnnotations(notes);
    expect(annotation).toMatch(/^::error file=a%2Cb.ts,line=3,title=[^:,\n]+::[^\n]+$/);
    expect(annotation).toContain('100%25%0A%0A::error');
  });
});
