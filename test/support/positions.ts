import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect } from 'vitest';
import { parsePosition, printPosition } from '../../engine/files/position-file.ts';
import { Model } from '../../engine/model/model.ts';
import { pickChoice, playWithChance } from '../../engine/model/random-play.ts';
import { resolveSettings } from '../../engine/model/settings.ts';
import { choiceKey, Hearing } from '../../engine/position/hearing.ts';
import { TypedMove } from '../../engine/position/typed-move.ts';
import { faultOf } from '../../engine/table/faults.ts';
import { ROOT } from './cli.ts';
import { seededDie } from './games.ts';

export const samplePath = (game) => `docs/positions/${game.id}.yaml`;
export const sampleText = (game) => readFileSync(join(ROOT, samplePath(game)), 'utf8');

/** The position after some random moves, or the last one before the game ends or breaks down. */
export function randomPosition(game, settings, seed, length) {
  const model = new Model(game, settings);
  const die = seededDie(seed);
  model.start();
  for (let move = 0; move < length; move++) {
    const choices = model.legalChoices();
    if (choices.length === 0) break;
    if (faultOf(() => playWithChance(model, pickChoice(choices, die), die))) model.revert();
    else model.commit();
  }
  return model.position;
}

function forRandomPositions(game, request, numRuns, check) {
  const settings = resolveSettings(game, request);
  const lengths = fc.oneof(fc.nat(30), fc.nat(250));
  fc.assert(
    fc.property(fc.noBias(fc.nat()), fc.noBias(lengths), (seed, length) =>
      check(settings, randomPosition(game, settings, seed, length), seed),
    ),
    { seed: 1, numRuns, endOnFailure: true },
  );
}

/** Positions of random games are accepted, and read back exactly as they were written. */
export function expectPositionsRoundTrip(game, request, numRuns) {
  forRandomPositions(game, request, numRuns, (settings, position, seed) => {
    const file = seed % 2 === 0 ? 'position.yaml' : 'position.json';
    const text = printPosition(game, settings, position, file);
    expect(parsePosition(game, text, file).settings, text).toEqual({ ...settings, from: position });
  });
}

/** In positions of random games, the words for each legal move, and the short name of its choice, mean that move. */
export function expectMovesRoundTrip(game, request, numRuns) {
  forRandomPositions(game, request, numRuns, (settings, from, seed) => {
    const hearing = new Hearing(game, { ...settings, from });
    const candidates = hearing.candidates();
    const legal = candidates.filter(({ isLegal }) => isLegal);
    if (legal.length === 0) return;
    const { text, event } = legal[seed % legal.length];
    const meaningOf = (words) => new TypedMove(hearing.referee, words).among(candidates);
    expect(meaningOf(text), text).toEqual(event);
    expect(choiceKey(meaningOf(hearing.nameChoice(event)) ?? {}), hearing.nameChoice(event)).toBe(choiceKey(event));
  });
}
