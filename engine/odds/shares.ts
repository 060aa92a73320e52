import type { Playhouse, Result } from '../model/playhouse.ts';

/** How finished games divide. Each figure is a share of all games, finished or not. */
export interface Shares {
  /** By seat. A win that several seats share is split evenly among them. */
  readonly wins: readonly number[];
  /** By seat, counting a shared win in full. */
  readonly winsOrShares: readonly number[];
  /** Games with more than one winner. */
  readonly shared: number;
  readonly draws: number;
  readonly endings: Readonly<Record<string, number>>;
}

/** Divides up results that each have a weight, out of a total. Every ending of the game is listed. */
export function sharesOf(model: Playhouse, weighed: readonly (readonly [Result, number])[], total: number): Shares {
  const share = (partOf: (result: Result) => number | boolean): number =>
    weighed.reduce((sum, [result, weight]) => sum + Number(partOf(result)) * weight, 0) / total;
  const finals = Object.values(model.game.machine.chart.root.states).filter(({ type }) => type === 'final');
  const endings = new Set([...finals.map(({ key }) => key), ...weighed.map(([{ ending }]) => ending)]);
  return {
    wins: model.scenes.map((_, seat) => share(({ winners }) => winners.includes(seat) && 1 / winners.length)),
    winsOrShares: model.scenes.map((_, seat) => share(({ winners }) => winners.includes(seat))),
    shared: share(({ winners }) => winners.length > 1),
    draws: share(({ winners }) => winners.length === 0),
    endings: Object.fromEntries([...endings].map((name) => [name, share(({ ending }) => ending === name)])),
  };
}
