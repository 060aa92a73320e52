import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseHouse, printHouse } from '../../engine/files/house-file.ts';
import { byId } from '../../engine/model/settings.ts';
import { doubledore } from '../../games/doubledore.ts';
import config from '../../rules-lawyer.config.ts';
import { damaged, readsOrRefuses, SAVINGS, SEEDED } from '../support/as-saved.ts';

const HOUSE = { about: 'Our table', house: 'as-written', rulings: { 'ace-rank': 'high' }, dials: { 'book-limit': 4 } };
const YAML = printHouse(doubledore, HOUSE);
const JSON_TEXT = printHouse(doubledore, HOUSE, 'ours.JSON');
const read = (text) => parseHouse(doubledore, text, 'ours.yaml');

test('house rules are written with a format version, as YAML or JSON', () => {
  expect(YAML).toMatch(/^format: 1\ngame: doubledore\n/);
  expect(JSON.parse(JSON_TEXT)).toEqual({ format: 1, game: 'doubledore', ...HOUSE });
});

test.for(SAVINGS)('house rules saved with %s are the same', ([, change]) => {
  expect(read(change(YAML))).toEqual(HOUSE);
  expect(read(change(JSON_TEXT))).toEqual(HOUSE);
});

test.for([
  '# Ours\n---\nAbout: Our table\nHOUSE: As-Written\nRulings: { Ace Rank: " High " }\ndials:\n  bookLimit: "4" # fewer\n',
  '// Ours\n{\n\t"about": "Our table",\n\t"house": "as-written",\n\t// Agreed\n\t"rulings": {"ace_rank": "high"},\n\t"dials": {"book-limit": 4.0},\n}',
])('house rules as people type them are the same: %j', (text) => {
  expect(read(text)).toEqual(HOUSE);
});

test.for([
  [
    'ours.yaml, line 2: ruling: unknown key. Choose from: format, game, about, house, rulings, dials.',
    'about: x\nruling: {}',
  ],
  ['line 3: Unknown ruling of doubledore "ace"', 'rulings:\n  pace: alternate\n  ace: high'],
  ['line 2: Unknown reading of ace-rank "tall". Choose from:', 'rulings:\n  ace-rank: tall'],
  ['line 2: The dial book-limit cannot be "4.5"', 'dials:\n  book-limit: 4.5'],
  ['line 2: rulings["ace-rank"]: it needs one value', 'rulings:\n  ace-rank:'],
  ['line 1: rulings: it must list "id: value" pairs', 'rulings:\n  - ace-rank=high'],
  ['line 3: "ace-rank" is given twice', 'rulings:\n  ace-rank: high\n  ace-rank: low'],
  ['line 3: the ruling ace-rank is given twice', 'rulings:\n  ace-rank: high\n  Ace Rank: high'],
  ['line 2: Dials: dials is given twice', 'dials: {}\nDials: {}'],
  ['line 1: these are house rules for "dark-cults"', 'game: dark-cults'],
  ['line 1: Unknown house of doubledore "mine"', 'house: mine'],
  ['line 1: format: this version of rules-lawyer reads only format 1', 'format: 2\nnovelty: 1'],
  ['line 2: this is not YAML or JSON. Tabs', 'rulings:\n\tace-rank: high'],
  ['line 2: a second document', 'about: x\n---\nabout: y'],
  ['line 1: a YAML alias', 'about: &loop [*loop]'],
  ['line 1: a key must be a name', 'rulings: { __proto__: high }'],
  ['it must hold "key: value" pairs', 'ace-rank=high'],
  ['it must hold "key: value" pairs', '# nothing yet'],
  ['nests more than 32 deep', '['.repeat(100_000)],
  ['nests more than 32 deep', `${'- '.repeat(100_000)}x`],
  ['more than 1,000,000 parts', `[${'1,'.repeat(2_000_000)}]`],
  ['is larger than 4 MB', 'x'.repeat(5 * 2 ** 20)],
])('bad house rules are refused: %s', ([message, text]) => {
  expect(() => read(text)).toThrow(message);
});

test.for(config.games)('any house rules of $title read back as they were', (game) => {
  const some = (entries) => fc.record(Object.fromEntries(entries), { requiredKeys: [] });
  const house = fc.record({
    about: fc.string({ minLength: 1 }),
    rulings: some(
      Object.entries(byId(game.rulings)).map(([id, { readings }]) => [id, fc.constantFrom(...Object.keys(readings))]),
    ),
    dials: some(Object.entries(byId(game.machine.table.dials)).map(([id, { printed }]) => [id, fc.constant(printed)])),
  });
  const property = fc.property(house, fc.constantFrom('a.yaml', 'a.json'), (rules, file) => {
    expect(parseHouse(game, printHouse(game, rules, file), file)).toEqual(rules);
  });
  fc.assert(property, { ...SEEDED, numRuns: 50 });
});

test('damaged house rules are read or refused in one line', () => {
  const texts = fc.oneof(damaged(YAML), damaged(JSON_TEXT));
  fc.assert(
    fc.property(texts, (text) => readsOrRefuses(() => read(text), 'ours.yaml')),
    SEEDED,
  );
});
