import { instance, type Viz } from '@viz-js/viz';
import { escape as escapeXml } from 'html-escaper';
import { printable } from '../markdown.ts';

export const INK = {
  text: '#1f2328',
  quiet: '#59636e',
  line: '#6e7781',
  ruling: '#8a2b9c',
  state: '#ddecfb',
  stateEdge: '#3572b0',
  panel: '#f6f8fa',
  mark: '#fff1b8',
  alarm: '#b3261e',
};

/** Turns the statements of a graph into SVG. */
export type Draw = (statements: readonly string[]) => string;

let graphviz: Promise<Viz> | undefined;

export async function loadGraphviz(): Promise<Draw> {
  graphviz ??= instance();
  const viz = await graphviz;
  const font = `fontname="Helvetica" fontsize=12 fontcolor="${INK.text}"`;
  return (statements) => {
    const defaults = `graph [${font} bgcolor=white pad=0.15]; node [${font} shape=plain]; edge [color="${INK.line}" arrowsize=0.7];`;
    const svg = viz.renderString(`digraph {\n${defaults}\n${statements.join('\n')}\n}`, { format: 'svg' });
    // Titles would show the graph's own ids as tooltips. One point is drawn as one pixel.
    return svg
      .slice(svg.indexOf('<svg'))
      .replace(/<!--.*?-->\n|<title>.*?<\/title>\n/gs, '')
      .replace(/(?<=<svg [^>]*\d)pt"/g, '"');
  };
}

const LONGEST_WORD = 48;
const PAGE_WIDTH = 900;
const LINE_LENGTHS = [40, 32, 24, 22, 16, 12];
/** With lines shorter than this, the labels of arrows that lead back also get a row of their own. */
const CRAMPED = 24;

/** Draws a graph with the longest lines of text that let it fit a page, or else as narrow as it gets. */
export function drawToFit(draw: Draw, graphWith: (lineLength: number) => readonly string[]): string {
  let best = { svg: '', width: Number.POSITIVE_INFINITY };
  for (const length of LINE_LENGTHS) {
    const svg = draw(graphWith(length));
    const width = Number(/width="(\d+)/.exec(svg)?.[1]);
    if (width < best.width) best = { svg, width };
    if (width <= PAGE_WIDTH) break;
  }
  return best.svg;
}

/** Breaks text at spaces, and within any word that is far too long. */
export function wrap(plain: string, length: number): string[] {
  const words = printable(plain).match(new RegExp(`(?:[/§] |^\\d+\\. )?\\S{1,${LONGEST_WORD}}`, 'gu')) ?? [];
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + word.length < length) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

export interface Style {
  readonly colour?: string;
  readonly bold?: boolean;
  readonly align?: 'left' | 'center';
  /** Where lines are broken. */
  readonly length?: number;
}

/** Lines of text for an HTML-like label, in which Graphviz would expand `\N` and its kin. */
export function words(plain: string, { colour = INK.text, bold, align = 'center', length = 24 }: Style = {}): string {
  return wrap(plain, length)
    .map((line) => escapeXml(line).replaceAll('\\', '\\\\'))
    .map((line) => `<font color="${colour}">${bold ? `<b>${line}</b>` : line}</font><br align="${align}"/>`)
    .join('');
}

export function cell(content: string, attributes = ''): string {
  return `<td ${attributes}>${content}</td>`;
}

/** A table for an HTML-like label. A row is its cells, joined. */
export function grid(rows: readonly string[], attributes = 'border="0" cellspacing="0" cellpadding="2"'): string {
  return `<table ${attributes}>${rows.map((row) => `<tr>${row}</tr>`).join('')}</table>`;
}

export interface Link {
  readonly from: string;
  readonly to: string;
  /** An HTML-like label. */
  readonly label?: string;
  /** The clusters at whose borders it starts and ends. */
  readonly clusters?: readonly [string | undefined, string | undefined];
  /** The clusters that hold both its ends, outermost first. */
  readonly within?: readonly string[];
  readonly attributes?: string;
}

/**
 * Arrows that run through their labels, which are nodes and so never overlap. Those that lead back towards the
 * starts are laid out in reverse, to keep each label between its ends.
 */
export function arrowsOf(links: readonly Link[], starts: readonly string[], lineLength: number): string[] {
  const backward = new Set<Link>();
  const seen = new Set<string>();
  const visit = (id: string, trail: readonly string[]): void => {
    if (seen.has(id)) return;
    seen.add(id);
    for (const link of links.filter(({ from }) => from === id)) {
      if (trail.includes(link.to)) backward.add(link);
      else visit(link.to, [...trail, id]);
    }
  };
  for (const id of [...starts, ...links.map(({ from }) => from)]) visit(id, []);
  return links.flatMap((link, index) => {
    const { from, to, label, clusters = [], within = [], attributes = '' } = link;
    const isBack = backward.has(link);
    const edge = (ends: string[], clips: readonly (string | undefined)[], hasHead: boolean): string => {
      const [tail, head] = isBack ? ends.toReversed() : ends;
      const [ltail = '', lhead = ''] = isBack ? [clips[1], clips[0]] : clips;
      const dir = hasHead ? (isBack ? 'back' : 'forward') : 'none';
      const rows = isBack && hasHead && lineLength < CRAMPED ? 2 : 1;
      return `${tail} -> ${head} [dir=${dir} minlen=${rows} ltail="${ltail}" lhead="${lhead}" ${attributes}];`;
    };
    if (!label) return [edge([from, to], clusters, true)];
    const middle = `label${index}`;
    return [
      within.reduceRight((inner, name) => `subgraph ${name} { ${inner} }`, `${middle} [label=<${label}>];`),
      edge([from, middle], [clusters[0]], false),
      edge([middle, to], [undefined, clusters[1]], true),
    ];
  });
}

/** The frame of a label that an arrow runs through. */
export const LABEL_FRAME = `border="1" color="#d1d9e0" bgcolor="white" cellborder="0" cellspacing="0" cellpadding="3"`;
