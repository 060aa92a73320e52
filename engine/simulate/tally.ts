import type { Result } from '../model/playhouse.ts';

/** How a game stopped without an ending. */
export type Mishap = 'cut-off' | 'stuck' | 'broken';

/** Counts by key. They are all whole numbers, so they add up to the same in any order. */
export type Counts = Record<string, number>;

/** One measure. Each game gives a total `x` over `n` cases, and these are sums over the games. */
export interface MeasureTally {
  sums: Record<'x' | 'n' | 'xx' | 'xn' | 'nn', number>;
  /** How often each value came up. Yes and no are `true` and `false`. */
  values: Counts;
}

/** What some games came to, as plain data. */
export interface Tally {
  /** Finished games, by `keyOf` their result. */
  results: Counts;
  mishaps: Partial<Record<Mishap, { games: number; first: number; detail?: string }>>;
  /** All games, by how many moves they took. */
  lengths: Counts;
  measures: Record<string, MeasureTally>;
  blindChoices: number;
}

/** A result, and by how many seats the policies had moved on. */
export interface SeatedResult extends Result {
  readonly shift: number;
}

export function keyOf({ ending, winners }: Result, shift: number): string {
  return `${shift} ${winners} ${ending}`;
}

export function resultOf(key: string): SeatedResult {
  const [shift, winners, ...ending] = key.split(' ');
  return { ending: ending.join(' '), winners: JSON.parse(`[${winners}]`), shift: Number(shift) };
}

export function emptyTally(): Tally {
  return { results: {}, mishaps: {}, lengths: {}, measures: {}, blindChoices: 0 };
}

export function emptyMeasureTally(): MeasureTally {
  return { sums: { x: 0, n: 0, xx: 0, xn: 0, nn: 0 }, values: {} };
}

export function bump(counts: Counts, key: string | number, by = 1): void {
  counts[key] = (counts[key] ?? 0) + by;
}

function addCounts(into: Counts, counts: Counts): void {
  for (const [key, count] of Object.entries(counts)) bump(into, key, count);
}

export function addMishaps(into: Tally['mishaps'], mishaps: Tally['mishaps']): void {
  for (const [kind, mishap] of Object.entries(mishaps)) {
    const known = into[kind as Mishap];
    const earlier = known && known.first < mishap.first ? known : mishap;
    into[kind as Mishap] = { ...earlier, games: mishap.games + (known?.games ?? 0) };
  }
}

/** The tally of all the games of some jobs, whatever their order. */
export function mergeTallies(tallies: readonly Tally[]): Tally {
  const merged = emptyTally();
  for (const { results, mishaps, lengths, measures, blindChoices } of tallies) {
    addCounts(merged.results, results);
    addMishaps(merged.mishaps, mishaps);
    addCounts(merged.lengths, lengths);
    for (const [id, { sums, values }] of Object.entries(measures)) {
      merged.measures[id] ??= emptyMeasureTally();
      addCounts(merged.measures[id].sums, sums);
      addCounts(merged.measures[id].values, values);
    }
    merged.blindChoices += blindChoices;
  }
  return merged;
}
