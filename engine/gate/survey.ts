import { listClaims, wantsWitness } from '../check/claims.ts';
import { quickScopes } from '../compare/scopes.ts';
import { rethrowUnder } from '../matrix/combination.ts';
import { Model } from '../model/model.ts';
import { resolveSettings } from '../model/settings.ts';
import { tryReadings } from '../rulings/breakage.ts';
import { listRulings } from '../rulings/catalogue.ts';
import { breathe, type Control } from '../search/control.ts';
import type { Game } from '../spec/game.ts';
import { hex } from './fingerprint/hash.ts';
import { fingerprintSample } from './fingerprint/sampled.ts';
import { fingerprintSearch } from './fingerprint/searched.ts';
import { DEFAULTS, type Variant, variantsOf } from './readings.ts';

/** How many states of random games are looked at. Changing either changes every ledger. */
const SAMPLE_OF_DEFAULTS = 20_000;
const SAMPLE_OF_READING = 2000;

/** How the defaults, or one other reading, play in the quick scopes. */
export interface Profile {
  /** The fingerprint, with the name of each scope. */
  readonly plays: string;
  readonly breaks: readonly string[];
}

/** Each variant's profile by its name, or undefined if a limit or an interrupt cut the work short. */
export async function surveyReadings(game: Game, control: Control = {}): Promise<Map<string, Profile> | undefined> {
  const searchedBreaks = await breaksBySearch(game, control);
  if (!searchedBreaks) return undefined;
  const breakable = listClaims(game).flatMap((claim) => (wantsWitness(claim) ? [] : [claim.id]));
  const profiles = new Map<string, Profile>();
  for (const variant of variantsOf(game)) {
    const play = await fingerprint(game, variant, control).catch((error) => rethrowUnder(variant.rulings, error));
    await breathe(control, () => variant.name);
    if (!play || control.signal?.aborted) return undefined;
    const triggered = [...play.triggered, ...(searchedBreaks.get(variant.name) ?? [])];
    profiles.set(variant.name, { plays: play.plays, breaks: breakable.filter((id) => triggered.includes(id)).sort() });
  }
  return profiles;
}

async function fingerprint(
  game: Game,
  { name, rulings }: Variant,
  control: Control,
): Promise<{ plays: string; triggered: Iterable<string> } | undefined> {
  const { searched, sampled } = quickScopes(game);
  const modelOf = (scope: string): Model => new Model(game, resolveSettings(game, { scope, rulings }));
  const search = searched === undefined ? undefined : await fingerprintSearch(modelOf(searched), control);
  if (searched !== undefined && !search) return undefined;
  const length = name === DEFAULTS ? SAMPLE_OF_DEFAULTS : SAMPLE_OF_READING;
  const sample = sampled === undefined ? undefined : fingerprintSample(modelOf(sampled), length, search?.moveRoles);
  const parts = [search && `${searched} ${hex(search.hash)}`, sample && `${sampled} ${hex(sample.hash)}`];
  return { plays: parts.filter(Boolean).join(', '), triggered: sample?.triggered ?? [] };
}

/** By variant, the claims that it breaks in the searched quick scope. */
async function breaksBySearch(game: Game, control: Control): Promise<Map<string, string[]> | undefined> {
  const { searched: scope } = quickScopes(game);
  if (scope === undefined) return new Map();
  const settings = resolveSettings(game, { scope });
  const { complete, rulings } = await tryReadings(game, listRulings(game, settings.rulings), [settings], control);
  const entries = rulings.flatMap(({ id, readings }) =>
    readings.map((reading): [string, string[]] => [
      reading.isDefault ? DEFAULTS : `${id}=${reading.id}`,
      reading.breaks.map(({ claim }) => claim),
    ]),
  );
  return complete ? new Map(entries) : undefined;
}
