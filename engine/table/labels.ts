import { SpecError } from '../spec/errors.ts';

/** A choice, outcome or marker value as it is written in a file. */
export type Label = string | number | boolean | null | readonly Label[];

export function labelOf(value: unknown): Label {
  if (value === undefined || value === null) return null;
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') return value;
  if (Array.isArray(value)) return value.map(labelOf);
  const { name } = value as { name?: unknown };
  if (typeof name === 'string') return name;
  throw new SpecError('A choice, outcome or marker value must be a text, a number, a list or something with a name.');
}

export function sameLabel(left: Label | undefined, right: Label | undefined): boolean {
  if (!Array.isArray(left) || !Array.isArray(right)) return (left ?? null) === (right ?? null);
  return left.length === right.length && left.every((part, index) => sameLabel(part, right[index]));
}

/** The plain values in a label, however its lists nest. */
export function partsOf(label: Label): Label[] {
  return Array.isArray(label) ? label.flatMap(partsOf) : [label];
}
