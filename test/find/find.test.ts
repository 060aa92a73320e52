import { describe, expect, test } from 'vitest';
import { checkScope } from '../../engine/check/check.ts';
import { parsePosition } from '../../engine/files/position-file.ts';
import { findSituation } from '../../engine/find/find.ts';
import { planFinding } from '../../engine/find/plan.ts';
import { namedSituations } from '../../engine/find/situation.ts';
import { replay } from '../../engine/replay/replay.ts';
import { InputError } from '../../engine/spec/index.ts';
import { darkCults } from '../../games/dark-cults.ts';
import { doodleDuel } from '../../games/doodle-duel.ts';
import { doubledore } from '../../games/doubledore.ts';
import { dungeonDaycare } from '../../games/dungeon-daycare.ts';
import config from '../../rules-lawyer.config.ts';
import { sampleText } from '../support/positions.ts';

function attempts(game, condition, request, options) {
  const [{ settings, situation }] = planFinding(game, request, condition).jobs;
  return findSituation(game, settings, situation, options);
}

const find = async (...args) => (await attempts(...args)).at(-1);
const from = (game, text = sampleText(game)) => parsePosition(game, text, 'table.yaml').request;

test.for(config.games)("$title's named situations are found by games as short as those of check", async (game) => {
  const ids = namedSituations(game).map(({ id }) => id);
  const { claims } = await checkScope(game, { scope: 'tiny' }, { claims: ids });
  expect(claims.some(({ trace }) => trace)).toBe(true);
  for (const { id, verdict, trace } of claims) {
    const found = await find(game, id, { scope: 'tiny' });
    expect([id, found.verdict, found.trace?.moves.length]).toEqual([id, verdict, trace?.moves.length]);
  }
});

test('an expression is reached under one reading, and shown unreachable under another', async () => {
  const request = { scope: 'tiny', rulings: { 'ace-rank': 'high' } };
  const { trace } = await find(doubledore, 'removed has A♠', request);
  expect(trace.moves.map(({ type }) => type)).toEqual(['DEAL', 'DEAL', 'FLIP', 'CAST']);
  expect(replay(doubledore, trace).position.table.removed).toEqual(['sock A♠']);
  expect(await find(doubledore, 'removed has A♠', { scope: 'tiny' })).toMatchObject({
    verdict: 'unreached',
    complete: true,
  });
});

test('a limit is never taken for unreachable', async () => {
  expect(await find(doubledore, 'over', { scope: 'tiny' }, { depth: 1 })).toMatchObject({
    verdict: 'unfinished',
    depth: 1,
  });
  expect((await find(doubledore, 'over', { scope: 'tiny' }, { maxStates: 3 })).verdict).toBe('unfinished');
});

test('the printed size is sampled once the search has grown too large', async () => {
  const made = await attempts(doubledore, 'removed.size = 3', { scope: 'printed' }, { maxStates: 1000 });
  expect(made).toMatchObject([
    { method: 'search', verdict: 'unfinished' },
    { method: 'sample', verdict: 'witnessed' },
  ]);
  expect(replay(doubledore, made[1].trace).position.table.removed).toHaveLength(3);
});

describe('in the sample positions', () => {
  const holds = async (game, condition, text) =>
    (await find(game, condition, from(game, text), { depth: 0 })).verdict === 'witnessed';

  test.for([
    ['P1.book.size = 3 and P1.book has 7S', true],
    ['p1.book == 3 && !P1.book.has("spell 8")', true],
    ['P1.book + P2.discard * 2 - 1 = 6', true],
    ['(P1.book + P2.discard) * 2 = 7', false],
    ['P1.book.count(7♠) >= 2 or table.removed is not empty', false],
    ['not over and not P1.wins or P2.wins and over', true],
    ['P2.discard.top = KH and P2.discard.top != 3D and removed.isEmpty', true],
    ['me.at(fighting) and rival.book has QC', true],
    ['me.at(fighting) and me.book has QC', false],
    ['at fighting and P2.at(flipping) and not P2.at(fighting)', true],
    ['turn = me and me.monster.top is monster 7 and P1.wins = P2.wins', true],
    ['P2.dungeon has AC', true],
    ['P2.dungeon has AS', false],
    ['P2.dungeon has AC and centre has AC', false],
    ['P2.dungeon has 2S and centre has 2S', true],
    ['P2.dungeon has 2S and centre has 2S and P1.dungeon has 2S', false],
    ['centre.top = 2S and centre.top = 3S', false],
    ['centre.top = 2S and not centre has 2S', false],
    ['not (P1.dungeon has AC or P2.dungeon has AC or centre has AC)', false],
  ])('%s is %s', async ([condition, expected]) => expect(await holds(doubledore, condition)).toBe(expected));

  test.for([
    ['score.life - score.death = 1 and score.death > -3 and line.top = evil', darkCults],
    ['P2.boss.hp <= 10 and P2.attacked = boss and P2.bank.count(Doodle) = 6 and P1.bank has P1 Doodle', doodleDuel],
    ['room.c3.stack.top = gorgon and room.b1.stack has imp and direction = clockwise', dungeonDaycare],
  ])('%s is true', async ([condition, game]) => {
    expect(await holds(game, condition)).toBe(true);
    expect(await holds(game, `not (${condition})`)).toBe(false);
  });

  test('an answer says which seat is me, and whether it rests on unseen cards', async () => {
    const ask = (condition) => find(doubledore, condition, from(doubledore), { depth: 0 });
    expect(await ask('me.book has AS')).toMatchObject({ seats: ['P1'], needsUnseen: false });
    expect(await ask('centre has AC')).toMatchObject({ needsUnseen: true });
  });
});

test('a scope that lacks a card is left out, and said to be', () => {
  const { jobs, skipped } = planFinding(doubledore, {}, 'removed has 7S');
  expect(jobs.map(({ settings }) => settings.scope)).toEqual(['printed']);
  expect(skipped).toMatchObject([{ scope: 'small', reason: expect.stringMatching(/^Unknown card "7S"/) }]);
});

test.for([
  ['me.bok.size = 0', /Unknown zone "me.bok.size"/],
  ['me.book.sise = 0', /Unknown word for me.book "sise"/],
  ['over and removed has 1S', /Unknown card "1S"/],
  ['1 = 2 and at(fiting)', /Unknown state "fiting"/],
  ['turn = P3', /Unknown value of turn "P3"/],
  ['sock-can-win', /Unknown situation .* socks-can-win/],
  ['me.book.size', /needs a comparison/],
  ['me.book.top = AS', /Unknown word for me.book "top"/],
  ['me.wins + 1 > 0', /a yes or no as a number/],
  ['(over', /needs a closing bracket at its end/],
  ['1 < removed < 3', /where it has "<"/],
  ['process.exit(1)', /Unknown zone/],
  ['('.repeat(2000), /at most 1000 characters/],
])('%j is an error', ([condition, message]) => {
  expect(() => planFinding(doubledore, {}, condition)).toThrow(InputError);
  expect(() => planFinding(doubledore, {}, condition)).toThrow(message);
});
