import { checkScope, type Run, type Verdict } from '../check/check.ts';
import { overallClaims } from '../check/outcome.ts';
import { type CompareOptions, type Comparison, compareScopes } from '../compare/compare.ts';
import { quickScopes, scopesToCompare } from '../compare/scopes.ts';
import { type Both, mapBoth, matchNames } from '../compare/sides.ts';
import { rethrowUnder } from '../matrix/combination.ts';
import { byId, resolveSettings } from '../model/settings.ts';
import { InputError } from '../spec/errors.ts';
import type { Game } from '../spec/game.ts';
import { type Edit, editsBetween } from './edits.ts';
import { DEFAULTS, readingsBehind, type Variant, variantsOf } from './readings.ts';
import { type Profile, surveyReadings } from './survey.ts';

/** The random games given to a reading that shows no sign of an edit. */
const GAMES_FOR_A_GLANCE = 5;

export interface DiffOptions extends CompareOptions {
  /** The only scope to compare. */
  readonly scope?: string;
}

/** The defaults, or one other reading, compared across two revisions. */
export interface VariantDiff {
  readonly name: string;
  readonly differs: boolean;
  /** Scope by scope, up to the first that differs. */
  readonly runs: readonly Comparison[];
  /** Before and after, unless the survey was cut short. */
  readonly profiles?: Both<Profile>;
}

/** What an edit did to one game. Whatever comes in pairs has the base first. */
export interface GameDiff {
  readonly game: string;
  readonly differs: boolean;
  readonly complete: boolean;
  readonly edits: readonly Edit[];
  /** The defaults come first. If they differ, so do the rest, and only those that were edited are compared. */
  readonly variants: readonly VariantDiff[];
  /** The claims whose verdict under the defaults changed, or which are violated. */
  readonly claims: readonly { readonly id: string; readonly verdicts: Both<Verdict | null> }[];
}

export async function diffGame(games: Both<Game>, options: DiffOptions = {}): Promise<GameDiff> {
  const edits = editsBetween(games);
  const scopes = sharedScopes(games, options.scope);
  const quick = scopes.filter((scope) => options.scope || Object.values(quickScopes(games[1])).includes(scope));
  const surveys = [await surveyReadings(games[0], options), await surveyReadings(games[1], options)];
  const touched = edits.flatMap(({ kind, id }) =>
    kind === 'guard' || kind === 'action' ? readingsBehind(games[1], id) : [],
  );
  const variants: VariantDiff[] = [];
  for (const pair of pairVariants(games)) {
    const { name, rulings } = pair[1];
    const [before, after] = mapBoth(pair, (variant, side) => surveys[side]?.get(variant.name));
    const isSuspect = name === DEFAULTS || edits.some(({ kind, id }) => kind === 'reading' && id === name);
    const isImplied = variants[0]?.differs && !isSuspect;
    const isThorough = isSuspect || touched.includes(name) || before?.plays !== after?.plays;
    const sides = (isImplied ? [] : isThorough ? scopes : quick).map((scope) =>
      mapBoth(games, (game, side) => ({ game, settings: resolveSettings(game, { ...pair[side], scope }) })),
    );
    const sampling = { ...options, games: options.games ?? (isThorough ? undefined : GAMES_FOR_A_GLANCE) };
    const runs = await compareScopes(sides, sampling).catch((error) => rethrowUnder(rulings, error));
    const differs = runs.some((run) => run.differs);
    variants.push({ name, differs, runs, profiles: before && after && [before, after] });
  }
  const mayShiftAnywhere = variants[0].differs || edits.some(({ kind }) => kind === 'claim');
  const verdicts = [
    await verdictsIn(games[0], mayShiftAnywhere ? scopes : quick, options),
    await verdictsIn(games[1], mayShiftAnywhere ? scopes : quick, options),
  ] as const;
  return {
    game: games[1].id,
    differs: variants.some(({ differs }) => differs),
    complete:
      variants.every(({ runs, profiles }) => profiles && runs.every(({ complete }) => complete)) &&
      ![...verdicts[1].values()].includes('unfinished'),
    edits,
    variants,
    claims: [...verdicts[1]]
      .map(([id, verdict]) => ({ id, verdicts: [verdicts[0].get(id) ?? null, verdict] as const }))
      .filter(({ verdicts: [was, is] }) => is === 'violated' || (was !== null && was !== is)),
  };
}

function sharedScopes(games: Both<Game>, named: string | undefined): string[] {
  const wanted = named === undefined ? scopesToCompare(games[1]) : [resolveSettings(games[1], { scope: named }).scope];
  const shared = wanted.filter((scope) => Object.hasOwn(games[0].machine.table.scopes, scope));
  if (shared.length > 0) return shared;
  throw new InputError(`At the base, ${games[1].id} has no scope called ${wanted.join(' or ')} to compare in.`);
}

/** Each variant with its counterpart at the base, following renames. A new reading has none. */
function pairVariants([base, now]: Both<Game>): Both<Variant>[] {
  const [before, after] = mapBoth([base, now], (game) => byId(game.rulings));
  const oldIds = matchNames([Object.keys(after), Object.keys(before)]);
  return variantsOf(now).flatMap((variant): Both<Variant>[] => {
    if (variant.name === DEFAULTS) return [[variant, variant]];
    const [[id, reading]] = Object.entries(variant.rulings);
    const oldId = oldIds.get(id);
    if (oldId === undefined) return [];
    const names = mapBoth([after[id], before[oldId]], ({ readings }) => Object.keys(readings));
    const oldReading = matchNames(names).get(reading);
    if (oldReading === undefined) return [];
    const name = oldReading === before[oldId].default ? DEFAULTS : `${oldId}=${oldReading}`;
    return [[{ name, rulings: { [oldId]: oldReading } }, variant]];
  });
}

async function verdictsIn(game: Game, scopes: readonly string[], options: DiffOptions): Promise<Map<string, Verdict>> {
  const runs: Run[] = [];
  for (const scope of scopes) runs.push(await checkScope(game, { scope }, options));
  return new Map(overallClaims(runs).map(({ id, verdict }) => [id, verdict]));
}
