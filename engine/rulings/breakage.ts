import { type CheckOptions, checkSettings } from '../check/check.ts';
import { isSampled } from '../compare/scopes.ts';
import { type Combination, rethrowUnder, settingsUnder } from '../matrix/combination.ts';
import { breakableClaims } from '../matrix/job.ts';
import { runMatrixJobs } from '../matrix/matrix.ts';
import { type Row, rowsOf } from '../matrix/merge.ts';
import { planMatrix } from '../matrix/plan.ts';
import { byId, type Settings } from '../model/settings.ts';
import type { Game } from '../spec/game.ts';
import type { ReadingEntry, RulingEntry } from './catalogue.ts';

/** One scope in which readings were tried. */
export interface Trial {
  readonly scope: string;
  readonly method: 'search' | 'sample';
  /** How many random games each reading was given. */
  readonly games?: number;
  readonly seed?: number;
}

export interface TriedReading extends ReadingEntry {
  /** The claims that fail with this reading in force, each with the first scope that shows it. */
  readonly breaks: readonly { readonly claim: string; readonly scope: string }[];
  /** The scopes in which it was not wholly checked, so that it may break more. */
  readonly unfinished: readonly string[];
}

export interface TriedRuling extends RulingEntry {
  readonly readings: readonly TriedReading[];
}

export interface Breakage {
  readonly complete: boolean;
  readonly trials: readonly Trial[];
  readonly rulings: readonly TriedRuling[];
}

/** Tries each reading of some rulings in each scope, with the other rulings as the settings have them. */
export async function tryReadings(
  game: Game,
  entries: readonly RulingEntry[],
  scopes: readonly Settings[],
  options: CheckOptions = {},
): Promise<Breakage> {
  const tried: (Trial & { rows: Row[] })[] = [];
  for (const settings of entries.length > 0 ? scopes : []) {
    const method = isSampled(game, settings.scope) && options.depth === undefined ? bySampling : bySearch;
    tried.push(await method(game, entries, settings, options));
  }
  const judge = (ruling: string, reading: ReadingEntry): TriedReading => {
    const isOwn = ({ readings }: Row): boolean =>
      reading.inForce ? Object.keys(readings).length === 0 : readings[ruling] === reading.id;
    const rows = tried.map(({ scope, rows }) => ({ scope, ...(rows.find(isOwn) as Row) }));
    const breaks = rows.flatMap(({ scope, breaks }) => breaks.map((claim) => ({ claim, scope })));
    return {
      ...reading,
      breaks: breaks.filter(({ claim }, index) => breaks.findIndex((first) => first.claim === claim) === index),
      unfinished: rows.filter(({ isChecked }) => !isChecked).map(({ scope }) => scope),
    };
  };
  return {
    complete: tried.every(({ rows }) => rows.every(({ isChecked }) => isChecked)),
    trials: tried.map(({ rows, ...trial }) => trial),
    rulings: entries.map((entry) => ({ ...entry, readings: entry.readings.map((own) => judge(entry.id, own)) })),
  };
}

async function bySearch(
  game: Game,
  entries: readonly RulingEntry[],
  settings: Settings,
  options: CheckOptions,
): Promise<Trial & { rows: Row[] }> {
  const pinned = Object.keys(byId(game.rulings)).filter((id) => !entries.some((entry) => entry.id === id));
  const plan = await planMatrix(game, settings, { ...options, extent: 'singles', pinned });
  return { scope: settings.scope, method: 'search', rows: rowsOf(plan, await runMatrixJobs(game, plan, options)) };
}

async function bySampling(
  game: Game,
  entries: readonly RulingEntry[],
  settings: Settings,
  options: CheckOptions,
): Promise<Trial & { rows: Row[] }> {
  const claims = breakableClaims(game, options.claims).map(({ id }) => id);
  const departures = entries.flatMap(({ id, readings }) =>
    readings.filter(({ inForce }) => !inForce).map((reading) => ({ [id]: reading.id })),
  );
  const rows: Row[] = [];
  let extent: Pick<Trial, 'games' | 'seed'> | undefined;
  for (const readings of [{}, ...departures] as Combination[]) {
    const run = await checkSettings(game, settingsUnder(settings, readings), { ...options, claims }).catch((error) =>
      rethrowUnder(readings, error),
    );
    extent ??= { games: run.games, seed: run.seed };
    const idsWith = (wanted: string): string[] =>
      run.claims.filter(({ verdict }) => verdict === wanted).map(({ id }) => id);
    rows.push({
      readings,
      breaks: idsWith('violated'),
      isChecked: run.stopped === 'fault' || idsWith('unfinished').length === 0,
    });
  }
  return { scope: settings.scope, method: 'sample', ...extent, rows };
}
