import { type Label, phrasesOf } from '../chart/labels.ts';
import type { Arrow, Box, Part } from '../chart/parts.ts';
import { arrowsOf, cell, grid, INK, LABEL_FRAME, type Link, words } from './graphviz.ts';

const LOOKS: Partial<Record<Box['kind'], string>> = {
  final: `style="rounded,filled" fillcolor="#e3f4e1" color="#2e7d32" peripheries=2`,
  folded: `style="rounded,filled" fillcolor="${INK.state}" color="${INK.stateEdge}" penwidth=3`,
  outside: `style="rounded,dashed" color="${INK.stateEdge}"`,
  any: `style="rounded,dotted" color="${INK.stateEdge}"`,
};
const PLAIN = `style="rounded,filled" fillcolor="${INK.state}" color="${INK.stateEdge}"`;

function rowOf(label: Label, length: number): string {
  const [head, guard, actions, rulings] = phrasesOf(label);
  const style = { align: 'left', length } as const;
  const isNumber = /^\d+\.$/.test(head);
  const lines = [
    isNumber ? '' : words(head, { ...style, bold: true }),
    words(isNumber ? `${head} ${guard}` : guard, style),
    words(actions, { ...style, colour: INK.quiet }),
    words(rulings, { ...style, colour: INK.ruling }),
  ];
  return cell(lines.join(''), 'align="left"');
}

function faceOf({ name, kind, labels, hides }: Box, length: number, title?: string): string {
  const heading = `${kind === 'outside' ? 'to ' : ''}${title ?? name}${kind === 'parallel' ? ' (in parallel)' : ''}`;
  return grid([
    cell(
      words(heading, { bold: kind !== 'outside' && kind !== 'any', length }),
      title === undefined ? '' : 'align="left"',
    ),
    ...(hides ? [cell(words(hides.join(', '), { colour: INK.quiet, length }))] : []),
    ...labels.map((label) => rowOf(label, length)),
  ]);
}

function statementsOf(box: Box, isRegion: boolean, length: number): string[] {
  if (box.children.length === 0)
    return [
      `${box.id} [shape=box margin="0.08,0.04" height=0.3 ${LOOKS[box.kind] ?? PLAIN} label=<${faceOf(box, length)}>];`,
    ];
  return [
    `subgraph cluster${box.id} {`,
    `style="rounded,filled${isRegion ? ',dashed' : ''}"; fillcolor="${INK.panel}"; color="${INK.stateEdge}";`,
    `labeljust=l; label=<${faceOf(box, length)}>;`,
    ...contentsOf(box, length),
    '}',
  ];
}

function contentsOf({ id, kind, children, initial }: Box, length: number): string[] {
  return [
    ...(initial ? [`${id} [shape=point width=0.13 color="${INK.text}"];`] : []),
    ...children.flatMap((child) => statementsOf(child, kind === 'parallel', length)),
  ];
}

const boxesIn = (box: Box): Box[] => [box, ...box.children.flatMap(boxesIn)];
const firstNode = (box: Box): string =>
  box.kind === 'parallel' && box.children[0] ? firstNode(box.children[0]) : box.id;
const lastNode = (box: Box): string => (box.children.length > 0 ? lastNode(box.children.at(-1) as Box) : box.id);

function clusterOf(box: Box, otherEnd: Box): string | undefined {
  return box.children.length > 0 && !boxesIn(box).includes(otherEnd) ? `cluster${box.id}` : undefined;
}

function linkOf({ from, to, labels }: Arrow, frame: Box, length: number): Link {
  const rows = labels.map((label) => rowOf(label, length));
  const holdsBoth = ({ children }: Box): boolean => [from, to].every((end) => children.flatMap(boxesIn).includes(end));
  const around = frame.children.flatMap(boxesIn).filter(holdsBoth);
  return {
    from: lastNode(from),
    to: firstNode(to),
    clusters: [clusterOf(from, to), clusterOf(to, from)],
    within: around.map(({ id }) => `cluster${id}`),
    attributes: rows.length > 0 ? '' : 'minlen=2',
    label: rows.length > 0 ? grid(rows, `${LABEL_FRAME} rows="*"`) : undefined,
  };
}

/** One part of a statechart, as the statements of a graph. */
export function chartGraph({ frame, extras, arrows }: Part, title: string, length: number): string[] {
  const openings = boxesIn(frame).flatMap(({ id, initial }): Link[] =>
    initial ? [{ from: id, to: firstNode(initial), clusters: [undefined, clusterOf(initial, frame)] }] : [],
  );
  return [
    `compound=true; newrank=true; nodesep=0.16; ranksep=0.26; mclimit=4; labelloc=t; labeljust=l;`,
    `label=<${faceOf(frame, 2 * length, title)}>;`,
    ...contentsOf(frame, length),
    ...extras.flatMap((box) => statementsOf(box, false, length)),
    ...arrowsOf([...openings, ...arrows.map((arrow) => linkOf(arrow, frame, length))], [firstNode(frame)], length),
  ];
}
