import pc from 'picocolors';
import type { Simulation } from '../simulate/summary.ts';
import type { Sweep } from '../simulate/sweep.ts';
import type { Game } from '../spec/game.ts';
import { columns, formatSettings } from './figures.ts';
import { extentOf, type Figure, formatAmount, formatInterval, type Series, seriesOf } from './series.ts';
import { counted, indent } from './words.ts';

const BAR_WIDTH = 30;

function formatPlayers({ seats, play, rotate, speeds }: Simulation): string {
  const pace = speeds ? `, at speeds of ${speeds.join(' to ')}` : '';
  if (new Set(play).size === 1) return `Every seat plays ${play[0]}${pace}`;
  if (rotate) return `${play.join(' against ')}, moving one seat on with each game${pace}`;
  return seats.map((seat, index) => `${seat} plays ${play[index]}`).join(', ') + pace;
}

function formatWarnings({ mishaps, blindChoices, measures, complete }: Simulation): string[] {
  const unmet = Object.values(measures).filter(({ cases }) => cases === 0);
  return [
    ...(complete ? [] : ['Unfinished: not every game that was asked for was played.']),
    ...(mishaps.broken ? [`A move could not be completed: ${mishaps.broken.detail}`] : []),
    ...(blindChoices > 0
      ? [`${counted(blindChoices, 'choice')} fell to chance, as no re-deal of the hidden cards could be played.`]
      : []),
  ]
    .map((line) => pc.yellow(line))
    .concat(unmet.map(({ about }) => `Never came up: ${about}`));
}

function formatHeading(game: Game, { scope, games, seed }: Simulation, each = ''): string {
  return `${pc.bold(`${game.title}, ${scope}`)}: sampled ${counted(games, 'game')}${each} (seed ${seed}), with 95% intervals`;
}

export function formatSimulation(game: Game, simulation: Simulation): string[] {
  const rows = seriesOf([simulation]).map(({ label, figures }) => {
    const figure = figures[0] as Figure;
    return [label, formatAmount(figure.value, figure.isShare), formatInterval(figure), figure.range ?? ''];
  });
  return [
    formatHeading(game, simulation),
    ...indent([
      ...formatSettings(game, simulation.settings),
      formatPlayers(simulation),
      ...columns(rows, 2),
      ...formatWarnings(simulation),
    ]),
  ];
}

function formatBars(series: Series, values: readonly string[]): string[] {
  const [low, high] = extentOf(series);
  const columnOf = (value: number): number => Math.round(((value - low) / (high - low)) * BAR_WIDTH);
  const rows = series.figures.flatMap((figure, index) => {
    if (!figure) return [];
    const [from, to] = [columnOf(Math.min(0, figure.value)), columnOf(Math.max(0, figure.value))];
    const bar = '·'.repeat(from) + '█'.repeat(to - from) + '·'.repeat(BAR_WIDTH - to);
    return [
      [values[index], formatAmount(figure.value, figure.isShare), bar, formatInterval(figure), figure.range ?? ''],
    ];
  });
  return [pc.bold(series.label), ...indent(columns(rows, 2))];
}

/** A bar chart for each figure. */
export function formatSweep(game: Game, { sweep, points }: Sweep): string[] {
  const [first] = points;
  const { settings } = first;
  const usual = formatSettings(game, settings, sweep);
  const values = points.map(({ value }) => `${sweep}=${value}`);
  const isFlatZero = ({ figures }: Series): boolean => figures.every((figure) => !figure?.value);
  const series = seriesOf(points);
  return [
    formatHeading(game, first, ' at each value'),
    ...indent([
      ...usual,
      formatPlayers(first),
      ...series.flatMap((one) => (isFlatZero(one) ? [`${pc.bold(one.label)}: none`] : formatBars(one, values))),
      ...points.flatMap((point, index) => formatWarnings(point).map((line) => `At ${values[index]}: ${line}`)),
    ]),
  ];
}
