import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Player } from '../../engine/check/playout.ts';
import { parseTrace, printTrace, withCheckedCards } from '../../engine/files/trace-file.ts';
import { Model } from '../../engine/model/model.ts';
import { resolveSettings } from '../../engine/model/settings.ts';
import { replay } from '../../engine/replay/replay.ts';
import { traceOf } from '../../engine/replay/trace.ts';
import { dieFor } from '../../engine/simulate/seeds.ts';
import config from '../../rules-lawyer.config.ts';
import { damaged, readsOrRefuses, SAVINGS, SEEDED } from '../support/as-saved.ts';
import { sheetGame } from '../support/sheet-game.ts';

const game = sheetGame();
const MOVES = ['Imp', 'Ogre'].map((choice) => ({ type: 'PLAY', seat: 0, choice }));
const TRACE = traceOf(game, resolveSettings(game), MOVES);
const CLEAN = printTrace(TRACE);
const read = (text) => withCheckedCards(game, parseTrace(text, 'game.json'), 'game.json');

test.for(SAVINGS)('a trace saved with %s is the same', ([, change]) => {
  expect(read(change(CLEAN))).toEqual(TRACE);
});

test('a move typed in other letter case is the same move', () => {
  const typed = CLEAN.replace('{"type":"PLAY","seat":0,"choice":"Ogre"}', '{Type: play, Seat: "0", Choice: " ogre"}');
  expect(typed).not.toBe(CLEAN);
  expect(replay(game, read(typed))).toEqual(replay(game, TRACE));
});

test('a trace that no longer fits names the first move that fails, and what is legal there', () => {
  const { refusal } = replay(game, { ...TRACE, moves: [MOVES[1], MOVES[1], MOVES[1]] });
  expect(refusal).toEqual({ move: 2, legal: ['P1 plays Imp'] });
});

test.for([
  ['line 2: format: this version of rules-lawyer reads only format 1', '"format": 1', '"format": 2'],
  ['format: it is missing', '"format": 1,', ''],
  ['moves[0].chioce: unknown key', '"choice"', '"chioce"'],
  ['moves[0].seat', '"seat":0', '"seat":-1'],
  ['cards[0]: copies cannot be "1000000"', '"copies": 2', '"copies": 1000000'],
  ['cards[0]: Unknown column "colour"', '"copies": 2', '"copies": 2, "colour": "red"'],
  ['this is not YAML or JSON', /\]\n\}\n$/, ''],
])('a bad trace is refused: %s', ([message, from, to]) => {
  expect(() => read(CLEAN.replace(from, to))).toThrow(message);
});

test.for(config.games)('any game of $title reads back as it was, in every scope', (real) => {
  const property = fc.property(fc.constantFrom(...Object.keys(real.machine.table.scopes)), fc.nat(), (scope, seed) => {
    const settings = resolveSettings(real, { scope });
    const { moves } = new Player(new Model(real, settings), []).playRandom(dieFor(seed));
    const trace = traceOf(real, settings, moves.slice(0, 200));
    expect(withCheckedCards(real, parseTrace(printTrace(trace), 'game.json'), 'game.json')).toEqual(trace);
  });
  const examples = Object.keys(real.machine.table.scopes).map((scope) => [scope, 0]);
  fc.assert(property, { ...SEEDED, examples, numRuns: examples.length + 3 });
});

test('a damaged trace is read or refused in one line', () => {
  fc.assert(
    fc.property(damaged(CLEAN), (text) => readsOrRefuses(() => read(text), 'game.json')),
    SEEDED,
  );
});
