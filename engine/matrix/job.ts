import { type ClaimInfo, listClaims, selectClaims, wantsWitness } from '../check/claims.ts';
import { Model } from '../model/model.ts';
import type { Settings } from '../model/settings.ts';
import type { Control, Stop } from '../search/control.ts';
import { InputError } from '../spec/errors.ts';
import type { Game } from '../spec/game.ts';
import type { Combination } from './combination.ts';
import { FamilySearch } from './family-search.ts';
import { has, type Members } from './sets.ts';

/** Some combinations to check together. It is plain JSON, and depends on no other job. */
export interface MatrixJob {
  /** Its place in its plan. */
  readonly index: number;
  readonly game: string;
  readonly settings: Settings;
  readonly claims: readonly string[];
  readonly depth?: number;
  readonly maxStates?: number;
  readonly combinations: readonly Combination[];
}

/** What came of a job, as plain JSON. Combinations go by their place in the job. */
export interface MatrixJobResult {
  readonly index: number;
  /** By claim, the combinations that violate it. */
  readonly violators: Readonly<Record<string, readonly number[]>>;
  /** The combinations that were not wholly checked. What they are listed as violating, they do violate. */
  readonly unfinished: readonly number[];
  readonly stopped?: Stop;
  /** The rulings whose readings answered some question differently. */
  readonly disagreed: readonly string[];
  /** The distinct states of all its combinations together. */
  readonly states: number;
}

/** The named claims, or all, that a reading can break. That a move can be completed is always among them. */
export function breakableClaims(game: Game, names: readonly string[] = []): ClaimInfo[] {
  const named = selectClaims(game, names);
  const unbreakable = names.length > 0 && named.find(wantsWitness);
  if (unbreakable)
    throw new InputError(
      `${unbreakable.id} only says what can sometimes happen, so no game breaks it. Use check for it.`,
    );
  const selected = new Set(named.map(({ id }) => id));
  return listClaims(game).filter((claim) => claim.kind === 'fault' || (selected.has(claim.id) && !wantsWitness(claim)));
}

export async function runMatrixJob(game: Game, job: MatrixJob, control: Control = {}): Promise<MatrixJobResult> {
  const { index, combinations, depth, maxStates } = job;
  const model = new Model(game, job.settings);
  const search = new FamilySearch(model, combinations, selectClaims(game, job.claims), {
    ...control,
    depth,
    maxStates,
  });
  await search.run();
  const listOf = (members: Members): number[] => [...combinations.keys()].filter((place) => has(members, place));
  const violators = [...search.violators].map(([claim, members]) => [claim, listOf(members)] as const);
  return {
    index,
    violators: Object.fromEntries(violators.filter(([, places]) => places.length > 0)),
    unfinished: listOf(search.unfinished),
    ...(search.stopped && { stopped: search.stopped }),
    disagreed: model.readings.ids.filter((_, ruling) => search.brancher.disagreed[ruling]),
    states: search.states.size,
  };
}
