import { defaultScopes } from '../check/check.ts';
import { resolveSettings, type Settings, type SettingsRequest } from '../model/settings.ts';
import { InputError } from '../spec/errors.ts';
import type { Game } from '../spec/game.ts';
import { type Situation, situationOf } from './situation.ts';

/** The scopes in which to look for a situation, and those that lack something which it names. */
export interface Plan {
  readonly jobs: readonly { readonly settings: Settings; readonly situation: Situation }[];
  readonly skipped: readonly { readonly scope: string; readonly reason: string }[];
}

/**
 * The named scope, or else those of a check with the real game first, since a game found there needs no caveat.
 * A condition that makes sense in none of them is an `InputError`.
 */
export function planFinding(game: Game, request: SettingsRequest, condition: string): Plan {
  const usual = defaultScopes(game).toSorted((left, right) => Number(right === 'printed') - Number(left === 'printed'));
  const jobs: Plan['jobs'][number][] = [];
  const skipped: Plan['skipped'][number][] = [];
  for (const scope of request.scope === undefined ? usual : [request.scope]) {
    try {
      const settings = resolveSettings(game, { ...request, scope });
      jobs.push({ settings, situation: situationOf(game, settings, condition) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      skipped.push({ scope, reason: error.message });
    }
  }
  if (jobs.length === 0) throw new InputError(skipped[0].reason);
  return { jobs, skipped };
}
