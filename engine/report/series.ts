import { type Interval, shareInterval } from '../simulate/estimates.ts';
import type { Simulation } from '../simulate/summary.ts';

/** One line of a report: a share or a mean, with its interval if it has one. */
export interface Figure {
  readonly label: string;
  readonly value: number;
  readonly isShare: boolean;
  readonly interval?: Interval;
  /** For a count, its median and extremes. */
  readonly range?: string;
  /** A share that is not worth a line while it is zero. */
  readonly isMinor?: boolean;
}

/** Every figure of a simulation, in the order in which reports give them. */
function figuresOf(simulation: Simulation): Figure[] {
  const { seats, play, wins, policyWins = [], games, length, measures } = simulation;
  const share = (label: string, value: number, isMinor = false): Figure => {
    return { label, value, isShare: true, interval: shareInterval(value, games), isMinor };
  };
  const nameOf = (index: number): string =>
    play.filter((name) => name === play[index]).length > 1 ? `${play[index]} (${index + 1})` : play[index];
  return [
    ...policyWins.map((value, index) => share(`${nameOf(index)} wins`, value)),
    ...wins.map((value, seat) => share(`${seats[seat]} wins`, value)),
    share('Shared wins, split above', simulation.shared, true),
    share('Drawn', simulation.draws, true),
    share(`Cut off at ${simulation.maxMoves.toLocaleString('en')} moves`, simulation.endless),
    share('Stuck, with no move', simulation.stuck, true),
    share('Broken by a move', simulation.broken, true),
    ...Object.entries(simulation.endings).map(([ending, value]) => share(`Ends on ${ending}`, value, true)),
    { label: 'Moves in a game', value: length.mean, isShare: false, range: rangeOf(length) },
    ...Object.values(measures).flatMap(({ about, mean, isShare, interval, ...spread }) =>
      mean === undefined
        ? []
        : [{ label: about, value: mean, isShare, interval, range: isShare ? undefined : rangeOf(spread) }],
    ),
  ];
}

function rangeOf({ min, median, max }: { min?: number; median?: number; max?: number }): string {
  return `median ${median}, from ${min} to ${max}`;
}

/** One figure across a sweep. It is missing at a value that does not have it, such as a seat that is not there. */
export interface Series {
  readonly label: string;
  readonly figures: readonly (Figure | undefined)[];
}

export function seriesOf(points: readonly Simulation[]): Series[] {
  const byPoint = points.map(figuresOf);
  const labels = new Set(
    byPoint.toSorted((one, other) => other.length - one.length).flatMap((figures) => figures.map(({ label }) => label)),
  );
  return [...labels]
    .map((label) => ({ label, figures: byPoint.map((figures) => figures.find((figure) => figure.label === label)) }))
    .filter(({ figures }) => figures.some((figure) => figure && !(figure.isMinor && figure.value === 0)));
}

export function formatAmount(value: number, isShare: boolean): string {
  return isShare ? `${(value * 100).toFixed(1)}%` : value.toFixed(2);
}

export function formatInterval({ interval, isShare }: Figure): string {
  return interval?.map((bound) => formatAmount(bound, isShare)).join(' to ') ?? '';
}

/** The least and most that a chart of a series must show. Zero is always in it. */
export function extentOf({ figures }: Series): [low: number, high: number] {
  const values = figures.flatMap((figure) => (figure ? [figure.value, ...(figure.interval ?? [])] : []));
  const high = figures.some((figure) => figure?.isShare) ? 1 : Math.max(0, ...values);
  const low = Math.min(0, ...values);
  return [low, high > low ? high : 1];
}
