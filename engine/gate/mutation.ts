import { checkBySearch } from '../check/by-search.ts';
import { type ClaimInfo, listClaims, wantsWitness } from '../check/claims.ts';
import { compareSides } from '../compare/compare.ts';
import { isSampled, quickScopes, scopesToCompare } from '../compare/scopes.ts';
import { mapBoth } from '../compare/sides.ts';
import { Model } from '../model/model.ts';
import { resolveSettings } from '../model/settings.ts';
import type { Game } from '../spec/game.ts';
import { faultOf } from '../table/faults.ts';
import { fingerprintSample } from './fingerprint/sampled.ts';
import type { Mutant } from './mutants.ts';
import { DEFAULTS, readingsBehind, type Variant, variantsOf } from './readings.ts';

const SAMPLED_STATES = 2000;
const SAMPLED_GAMES = 2;
/** Most mutants show at once, so every place gets a glance before any gets a long look. */
const GLANCE = 1000;

/** What first caught a mutant. */
export interface Catch {
  /** `claim` is a violation, `fault` an error in the spec, and `diff` a game that goes differently. */
  readonly by: 'claim' | 'fault' | 'diff' | 'nothing';
  readonly detail: string;
}

/** Tries the claims on a mutant, then what `diff` compares. Beyond `tiny`, each search stops at `maxStates`. */
export async function catchMutant(original: Game, mutant: Mutant, maxStates: number): Promise<Catch> {
  try {
    return (
      (await byClaims(mutant.game, maxStates)) ??
      (await byDiff(original, mutant, maxStates)) ?? { by: 'nothing', detail: 'no difference was seen' }
    );
  } catch (error) {
    return { by: 'fault', detail: (error as Error).message };
  }
}

async function byClaims(game: Game, maxStates: number): Promise<Catch | undefined> {
  const claims = listClaims(game).filter((claim) => !wantsWitness(claim));
  const { searched } = quickScopes(game);
  for (const scope of scopesToCompare(game)) {
    const triggered = await triggeredIn(game, scope, claims, scope === searched ? maxStates * 10 : maxStates);
    const broken = claims.find(({ id }) => triggered.includes(id));
    if (broken) return { by: 'claim', detail: `${broken.id} in ${scope}` };
  }
  return undefined;
}

async function triggeredIn(game: Game, scope: string, claims: ClaimInfo[], maxStates: number): Promise<string[]> {
  const model = new Model(game, resolveSettings(game, { scope }));
  if (isSampled(game, scope)) return [...fingerprintSample(model, SAMPLED_STATES).triggered];
  const fault = faultOf(() => model.start());
  return fault ? [fault.claim] : [...(await checkBySearch(model, claims, { maxStates })).findings.keys()];
}

interface Trial extends Variant {
  readonly scope: string;
  readonly limit?: number;
}

async function byDiff(original: Game, mutant: Mutant, maxStates: number): Promise<Catch | undefined> {
  const [defaults, ...others] = variantsOf(original);
  const { searched, sampled } = quickScopes(original);
  const wider = scopesToCompare(original).filter((scope) => scope !== searched);
  const touched = others.filter(({ name }) => readingsBehind(original, mutant.rule).includes(name));
  const trials = (variants: Variant[], scopes: (string | undefined)[], limit?: number): Trial[] =>
    variants.flatMap((variant) => scopes.flatMap((scope) => (scope ? [{ ...variant, scope, limit }] : [])));
  for (const { name, rulings, scope, limit } of [
    ...trials([defaults], [searched]),
    ...trials([defaults], wider, maxStates),
    ...trials(others, [searched], GLANCE),
    ...trials(others, [sampled]),
    ...trials(others, [searched]),
    ...trials(touched, wider, maxStates),
  ]) {
    const sides = mapBoth([original, mutant.game], (game) => ({
      game,
      settings: resolveSettings(game, { scope, rulings }),
    }));
    const { differences } = await compareSides(sides, { maxStates: limit, games: SAMPLED_GAMES });
    if (!differences) continue;
    const [first] = differences;
    const what = 'zone' in first ? first.zone : 'move' in first ? `${first.aspect} ${first.move.type}` : first.aspect;
    return { by: 'diff', detail: `${what} in ${scope}${name === DEFAULTS ? '' : ` under ${name}`}` };
  }
  return undefined;
}
