import type { Counts, MeasureTally } from './tally.ts';

/** The normal quantile of a 95% interval. */
const Z = 1.959963984540054;

export type Interval = readonly [low: number, high: number];

/** Wilson's score interval, which stays sound for shares near 0 and 1. */
export function shareInterval(share: number, trials: number): Interval {
  const pull = (Z * Z) / trials;
  const centre = (share + pull / 2) / (1 + pull);
  const half = Math.sqrt(pull * share * (1 - share) + (pull * pull) / 4) / (1 + pull);
  return [share === 0 ? 0 : centre - half, share === 1 ? 1 : centre + half];
}

/** The interval of a mean over cases. Cases of one game go together, so it is games that count as independent. */
export function meanInterval({ x, n, xx, xn, nn }: MeasureTally['sums'], games: number): Interval | undefined {
  if (games < 2) return undefined;
  const mean = x / n;
  const squares = Math.max(0, xx - 2 * mean * xn + mean * mean * nn);
  const half = (Z * Math.sqrt((squares * games) / (games - 1))) / n;
  return [mean - half, mean + half];
}

export interface Spread {
  readonly mean: number;
  readonly min: number;
  readonly p10: number;
  readonly median: number;
  readonly p90: number;
  readonly max: number;
}

/** Sums up counts of whole numbers, of which there must be some. A quantile is the least value that reaches it. */
export function spreadOf(counts: Counts): Spread {
  const pairs = Object.entries(counts)
    .map(([value, count]) => [value === 'true' ? 1 : value === 'false' ? 0 : Number(value), count])
    .sort(([one], [other]) => one - other);
  const total = pairs.reduce((sum, [, count]) => sum + count, 0);
  const quantile = (percent: number): number => {
    let reached = 0;
    return (
      pairs.find(([, count]) => {
        reached += count;
        return reached * 100 >= percent * total;
      }) as number[]
    )[0];
  };
  const mean = pairs.reduce((sum, [value, count]) => sum + value * count, 0) / total;
  return { mean, min: quantile(0), p10: quantile(10), median: quantile(50), p90: quantile(90), max: quantile(100) };
}
