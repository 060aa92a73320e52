import { expect, test } from 'vitest';
import { parsePosition } from '../../engine/files/position-file.ts';
import { explainMove } from '../../engine/position/explain.ts';
import { darkCults } from '../../games/dark-cults.ts';
import { doodleDuel } from '../../games/doodle-duel.ts';
import { doubledore } from '../../games/doubledore.ts';
import { dungeonDaycare } from '../../games/dungeon-daycare.ts';
import { sampleText } from '../support/positions.ts';

const BATTLE = 'state: attacking\ntable: { P1: { bank: 3, guard1: Character }, P2.guard2.hp: 5 }';
const PREP = 'state: prep\ntable: { P1.hand: [3 Doodles, 2 Characters], P2.hand: Doodle x5 }';

function explain(game, move, { text = sampleText(game), rulings } = {}) {
  return explainMove(game, parsePosition(game, text, 'table.yaml', { rulings }).settings, move);
}

const opinionsOn = ({ rulings }, id) =>
  Object.fromEntries(rulings.find((ruling) => ruling.id === id).readings.map((one) => [one.reading, one]));

test('a legal move comes with its clauses, its result, and what each reading says', () => {
  const answer = explain(doubledore, 'P1 casts A♠');
  expect(answer).toMatchObject({ legal: true, text: 'P1 casts sock A♠ on monster 7' });
  expect(answer.clauses.map(({ id }) => id)).toEqual(['DD-17', 'DD-20', 'DD-22']);
  expect(answer.effects[0].changes[0]).toBe('sock A♠: P1.book -> P2.discard');
  expect(opinionsOn(answer, 'sock-casting').never).toMatchObject({ legal: false, says: ['A sock is never cast.'] });
  expect(opinionsOn(answer, 'ace-rank').high.says).toEqual([
    'This happens: sock A♠: P1.book -> removed',
    'This does not happen: sock A♠: P1.book -> P2.discard',
  ]);
  expect(answer.rulings.filter(({ decides }) => decides === 'legality').map(({ id }) => id)).toEqual([
    'sock-casting',
    'forced-perfect',
  ]);
});

test('an illegal move names the ruling that bars it, and what the other reading would do', () => {
  const answer = explain(darkCults, 'Life plays danger');
  expect(answer.reasons).toEqual(['danger may not follow evil, which admits escape, death.']);
  expect(answer.rulings).toMatchObject([{ id: 'death-card', decides: 'legality' }]);
  expect(opinionsOn(answer, 'death-card')['any-death-type']).toMatchObject({ legal: true });
  expect(opinionsOn(answer, 'death-card')['any-death-type'].says).toContain('score.life: 4 -> 5');
});

test('a guard is named where the game has no words for it', () => {
  const answer = explain({ ...darkCults, positions: undefined }, 'play danger');
  expect(answer.reasons).toEqual(['The condition "may follow" is not met.']);
});

test('a move with chance lists its outcomes, unless one is named', () => {
  const { effects } = explain(doodleDuel, 'attack guard 2 with the boss', { text: BATTLE });
  expect(effects.map(({ chance }) => Math.round(chance * 36))).toEqual([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
  expect(explain(doubledore, 'P2 flips AC').effects).toMatchObject([{ chance: 1 / 43 }]);
});

test('a reading that keeps notes is judged as if it had kept them', () => {
  const text = 'table: { P1: { book: 7S, monster: 7H }, P2: { book: 2C, dungeon: 3 }, turn: P2 }';
  expect(opinionsOn(explain(doubledore, 'P2 flips', { text }), 'pace').alternate.legal).toBe(false);
});

test('a reading that needs more than the file says gives no verdict', () => {
  const answer = explain(doubledore, 'discard 2S', { text: 'table: { P1.book: 2S 3S 4S 5S 6S 7S }' });
  expect(opinionsOn(answer, 'overflow-choice').newest.legal).toBeUndefined();
});

test('a move may be given as an event', () => {
  expect(explain(doubledore, { type: 'CAST', seat: 0, choice: 'spell 7' }).legal).toBe(true);
  expect(explain(doubledore, { type: 'CAST', seat: 0, choice: 'spell 8' }).legal).toBe(false);
});

test.for([
  ['cast 9c on 7h', doubledore, { type: 'CAST', seat: 0, choice: 'spell 9' }],
  ['p1 casts the 7 of spades', doubledore, { choice: 'spell 7' }],
  ['P1 casts the sock', doubledore, { choice: 'sock A♠' }],
  ['pass', darkCults, { type: 'PASS', seat: 0 }],
  ['P2 defends with two', doodleDuel, { type: 'DEFEND', choice: 2 }],
  ['P1 attacks the boss with guard 1', doodleDuel, { choice: ['guard1', 'boss'] }, BATTLE],
  ['guard1 attacks guard2 and rolls 7', doodleDuel, { choice: ['guard1', 'guard2'], outcome: 7 }, BATTLE],
  ['P1 lays 2 doodles and a character', doodleDuel, { choice: ['P1 Doodle', 'P1 Doodle', 'P1 Character'] }, PREP],
  ['goblin A1', dungeonDaycare, { type: 'PLACE', choice: ['goblin', 'a1'] }],
])('%j is understood', ([typed, game, move, text]) => {
  expect(explain(game, typed, { text })).toMatchObject({ legal: true, move });
});

test.for([
  ['P1 flips', doubledore, /P1 cannot flip now: play stands at "fighting"/],
  ['P1 casts KS', doubledore, /not among the things that P1 can cast/],
  ['P2 flips AS', doubledore, /Chance cannot bring that/],
  ['Death plays end', darkCults, /It is Life's move/],
  ['Life plays a Pace card', darkCults, /Life cannot pace now/],
  ['P2 defends with 7 Doodles', doodleDuel, /not among/],
  ['P2 lays 5 doodles', doodleDuel, /not among/, PREP],
  ['P1 attacks the boss with guard 3', doodleDuel, /P1 has nobody on guard3/, BATTLE],
  ['P1 places goblin on c2', dungeonDaycare, /locks it/],
  ['P1 places troll on a1', dungeonDaycare, /not among/],
  ['P2 flips', doubledore, /The game is over/, 'table: { P1.book: AS AC }'],
])('%j is not legal', ([typed, game, reason, text]) => {
  const { legal, reasons } = explain(game, typed, { text });
  expect(legal).toBe(false);
  expect(reasons.join()).toMatch(reason);
});

test.for([
  ['P1 casts', doubledore, /more than one fits/],
  ['P1 casts 7S on 9H', doubledore, /P1 casts spell 7 on monster 7/],
  ['P3 flips', doubledore, /"P3" means nothing/],
  ['', doubledore, /P2: flip/],
  ['Life plays excape', darkCults, /"excape" means nothing/],
  ['P1 places banshee on (1,1)', dungeonDaycare, /P1 places goblin on a1/],
])('%j gets no verdict, but the legal moves', ([typed, game, message]) => {
  expect(() => explain(game, typed)).toThrow(/^Cannot tell which move .*The legal moves are: /);
  expect(() => explain(game, typed)).toThrow(message);
});

test('one ruling may be asked about alone', () => {
  const { settings } = parsePosition(doubledore, sampleText(doubledore), 'table.yaml');
  expect(explainMove(doubledore, settings, 'cast AS', 'ace-rank').rulings).toMatchObject([{ id: 'ace-rank' }]);
  expect(explainMove(doubledore, settings, 'cast 7S', 'ace-rank')).toMatchObject({ rulings: [], agreed: ['ace-rank'] });
});
