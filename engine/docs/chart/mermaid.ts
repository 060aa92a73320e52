import { printable } from '../markdown.ts';
import { wrap } from '../pictures/graphviz.ts';
import { type Label, phrasesOf } from './labels.ts';
import type { Box, Part } from './parts.ts';

const LINE_LENGTH = 28;
const TITLES: Partial<Record<Box['kind'], (name: string) => string>> = {
  outside: (name) => `to ${name}`,
  folded: (name) => `${name} …`,
  parallel: (name) => `${name}, in parallel`,
};

/** Mermaid reads `#35;` as a character anywhere, and takes any line with "direction LR" in it for a command. */
function literal(plain: string): string {
  return printable(plain).replace(
    /[^\p{L}\p{N} ,/=§…[\]-]|-(?=-)|\[(?=\[)|d(?=irection)/giu,
    (sign) => `#${sign.codePointAt(0)};`,
  );
}

function linesOf(labels: readonly Label[]): string[] {
  return labels.flatMap((label) => {
    const [head, guard, ...rest] = phrasesOf(label);
    return [`${head} ${guard}`, ...rest].flatMap((phrase) => wrap(phrase, LINE_LENGTH));
  });
}

const written = (lines: readonly string[]): string => lines.map(literal).join('<br>');
const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

function declare(box: Box): string[] {
  const { id, name, kind, labels, children } = box;
  const own = `state "${literal(TITLES[kind]?.(name) ?? name) || id}" as ${id}`;
  if (children.length > 0) return [`${own} {`, ...indented(contentsOf(box)), '}'];
  return [
    own,
    ...(labels.length > 0 ? [`${id} : ${written(linesOf(labels))}`] : []),
    ...(kind === 'final' ? [`${id} --> [*]`] : []),
  ];
}

function contentsOf({ id, kind, labels, children, initial }: Box): string[] {
  const throughout = labels.length > 0 ? [[`state "${written(linesOf(labels))}" as ${id}note`]] : [];
  const members = [...throughout, ...children.map(declare)];
  return [
    ...members.flatMap((lines, index) => (kind === 'parallel' && index > 0 ? ['--', ...lines] : lines)),
    ...(initial ? [`[*] --> ${initial.id}`] : []),
  ];
}

/** One part of a statechart as a Mermaid state diagram. */
export function chartAsMermaid({ frame, extras, arrows }: Part): string {
  const body = [
    ...(frame.kind === 'nested' ? contentsOf(frame) : declare(frame)),
    ...extras.flatMap(declare),
    ...arrows.map(
      ({ from, to, labels }) => `${from.id} --> ${to.id}${labels.length > 0 ? ` : ${written(linesOf(labels))}` : ''}`,
    ),
  ];
  return ['stateDiagram-v2', ...indented(body)].join('\n');
}
