import { claimsOf } from 'rules-lawyer';
import { check, odds } from 'rules-lawyer/verifier';
import { expect, test } from 'vitest';
import { connectFour } from '../../examples/connect-four.ts';
import { pig } from '../../examples/pig.ts';
import { shutTheBox } from '../../examples/shut-the-box.ts';
import { ticTacToe } from '../../examples/tic-tac-toe.ts';

test('tic-tac-toe has 5,478 positions, 958 of them final (OpenSpiel)', async () => {
  const finalBoards = new Set();
  const noted = claimsOf().always('Notes each final board.', ({ table, isOver }) => {
    if (isOver)
      finalBoards.add(
        Object.values(table.board)
          .map(({ value }) => value?.name)
          .join(),
      );
    return true;
  });
  const { runs } = await check({ ...ticTacToe, invariants: { finishing: 'certain', claims: { noted } } });
  expect(runs).toMatchObject([{ complete: true, states: 5478 }]);
  expect(finalBoards.size).toBe(958);
});

test('tic-tac-toe has 765 positions once mirror images are counted as one', async () => {
  expect(await check(ticTacToe, { scope: 'tiny' })).toMatchObject({ status: 0, runs: [{ states: 765 }] });
});

test('tic-tac-toe is a draw under best play', async () => {
  expect(await odds(ticTacToe, 'best', { scope: 'printed' })).toMatchObject({
    wins: [0, 0],
    draws: expect.closeTo(1, 9),
  });
});

test('Connect Four on 4 x 4 has 161,029 positions (Tromp)', async () => {
  expect(await check(connectFour, { scope: 'small' })).toMatchObject({ status: 0, runs: [{ states: 161_029 }] });
});

test.for([
  ['never', '7.1432'],
  ['at-six-or-less', '9.7614'],
])('under one-die=%s, best play shuts the box %s times in 100 (Durango Bill)', async ([reading, percent]) => {
  const { wins } = await odds(shutTheBox, 'best', { scope: 'printed', rulings: { 'one-die': reading } });
  expect((wins[0] * 100).toFixed(4)).toBe(percent);
});

// The game to 100 is `npm run bench:pig`.
test('the first player wins Pig to 2 six times in seven, since p = 5/6 + (1 - p)/6', async () => {
  const { wins } = await odds(pig, 'best', { dials: { goal: 2 } });
  expect(wins[0]).toBeCloseTo(6 / 7, 6);
});
