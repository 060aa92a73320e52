import { Playhouse } from '../model/playhouse.ts';
import type { SeatScene } from '../model/scenes.ts';
import type { Settings } from '../model/settings.ts';
import { Names } from '../position/names.ts';
import type { Claim } from '../spec/claims.ts';
import { InputError } from '../spec/errors.ts';
import type { AnyTypes, Game } from '../spec/game.ts';
import { BoundCondition } from './bind.ts';
import type { Test } from './expression.ts';
import { parseCondition } from './parse.ts';

/** Something that may happen in a game. */
export interface Situation {
  /** The id of the game's claim, if it is a named situation. */
  readonly id?: string;
  readonly sentence: string;
  readonly expression?: Test;
  /** The claim that it never happens. A game that violates this is a game that reaches it. */
  readonly never: Claim<AnyTypes>;
}

/** A game's `sometimes` and `someStep` claims. */
export function namedSituations({ invariants }: Game): (Situation & { id: string })[] {
  return Object.entries(invariants.claims).flatMap(([id, claim]) => {
    if (claim.kind !== 'sometimes' && claim.kind !== 'some-step') return [];
    const { sentence } = claim;
    // An answer that is no yes or no is passed on, for the judge to refuse.
    const test = (scene: never): boolean => {
      const answer = claim.test(scene);
      return typeof answer === 'boolean' ? !answer : answer;
    };
    const never = { ...claim, kind: claim.kind === 'sometimes' ? 'each-seat' : 'step', test } as Claim<AnyTypes>;
    return [{ id, sentence, never }];
  });
}

/** The named situation, or else the expression, that a condition is. */
export function situationOf(game: Game, settings: Settings, condition: string): Situation {
  const named = namedSituations(game);
  const known = new Names(named, ({ id }) => [id]).find(condition);
  if (known) return known;
  const expression = parseOrList(
    new Playhouse(game, settings),
    condition,
    named.map(({ id }) => id),
  );
  const bound = new WeakMap<object, BoundCondition>();
  const test = (scene: object): boolean => {
    const own = bound.get(scene) ?? new BoundCondition(scene as SeatScene, expression);
    if (!bound.has(scene)) bound.set(scene, own);
    return !own.passes();
  };
  const sentence = condition.trim();
  return { sentence, expression, never: { kind: 'each-seat', sentence, test } };
}

function parseOrList(house: Playhouse, condition: string, ids: readonly string[]): Test {
  try {
    return parseCondition(house, condition);
  } catch (error) {
    if (!(error instanceof InputError) || !/^\s*[\p{L}\d-]+\s*$/u.test(condition)) throw error;
    throw new InputError(
      `Unknown situation ${JSON.stringify(condition)}. Write an expression over the table${ids.length > 0 ? `, or choose from: ${ids.join(', ')}` : ''}.`,
    );
  }
}
