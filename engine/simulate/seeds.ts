import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Die } from '../model/random-play.ts';

const WORD = 2 ** 32;

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** The die for some whole numbers, such as a seed and a game's number. Other numbers give an unrelated die. */
export function dieFor(...numbers: number[]): Die {
  const generator = xoroshiro128plusFromState(
    [1, 2, 3, 4].map((lane) =>
      numbers.reduce((word, number) => scramble(scramble(word + (number % WORD)) ^ (number / WORD)), scramble(lane)),
    ),
  );
  return (bound) => uniformInt(generator, 0, bound - 1);
}
