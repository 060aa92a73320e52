import { escape as escapeText } from 'html-escaper';
import type { Sweep } from '../simulate/sweep.ts';
import { extentOf, formatAmount, type Series, seriesOf } from './series.ts';

const PANEL_WIDTH = 430;
const BAR_WIDTH = 180;
const ROW = 18;
const MARGIN = 16;
const LABEL_WIDTH = 170;

function text(x: number, y: number, words: string, style = ''): string {
  return `<text x="${x}" y="${y}"${style}>${escapeText(words)}</text>`;
}

/** Bars from zero, with a whisker across each interval. */
function panel(series: Series, values: readonly string[]): string[] {
  const [low, high] = extentOf(series);
  const xOf = (value: number): number => Math.round(LABEL_WIDTH + ((value - low) / (high - low)) * BAR_WIDTH);
  const rows = series.figures.flatMap((figure, index) => {
    if (!figure) return [];
    const y = (index + 1) * ROW;
    const { value, interval, isShare } = figure;
    return [
      text(LABEL_WIDTH - 8, y, values[index], ' text-anchor="end"'),
      `<path d="M${xOf(low)} ${y - 4}H${xOf(high)}" stroke="#eef1f4" stroke-width="12"/>`,
      `<path d="M${xOf(0)} ${y - 4}H${xOf(value)}" stroke="#6b9bd1" stroke-width="12"/>`,
      ...(interval
        ? [`<path d="M${xOf(interval[0])} ${y - 8}v8v-4H${xOf(interval[1])}v-4v8" stroke="#1b2733" fill="none"/>`]
        : []),
      text(xOf(high) + 8, y, formatAmount(value, isShare)),
    ];
  });
  return [text(0, 0, series.label, ' font-weight="bold"'), ...rows];
}

/** A sweep as an SVG picture, with a panel for each figure. */
export function drawSweep(title: string, { sweep, points }: Sweep): string {
  const values = points.map(({ value }) => value);
  const series = seriesOf(points).filter(({ figures }) => figures.some((figure) => figure?.value));
  const panelHeight = (values.length + 2) * ROW;
  const width = 2 * (PANEL_WIDTH + MARGIN);
  const height = 4 * ROW + Math.ceil(series.length / 2) * panelHeight;
  const { scope, games, play } = points[0];
  const heading = `${title}, ${scope}, by ${sweep}: ${games} games at each value, played by ${[...new Set(play)].join(' and ')}`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" font-family="sans-serif" font-size="12" fill="#1b2733">`,
    `<title>${escapeText(heading)}</title>`,
    `<rect width="${width}" height="${height}" fill="white"/>`,
    text(MARGIN, ROW + 6, heading, ' font-size="14"'),
    text(MARGIN, 2 * ROW + 6, 'Whiskers are 95% intervals.'),
    ...series.flatMap((one, index) => [
      `<g transform="translate(${MARGIN + (index % 2) * PANEL_WIDTH} ${4 * ROW + (index >> 1) * panelHeight})">`,
      ...panel(one, values),
      '</g>',
    ]),
    '</svg>\n',
  ].join('\n');
}
