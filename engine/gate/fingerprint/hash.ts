import type { Label } from '../../table/labels.ts';

const textHashes = new Map<string, number>();

/** Folds a number into a hash. Order matters; add hashes up with `sum` where it must not. */
export function mix(hash: number, value: number): number {
  const once = Math.imul(Math.imul(hash, 0x9e3779b1) + value + 0x7f4a7c15, 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 15), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export function sum(hashes: Iterable<number>): number {
  let total = 0;
  for (const hash of hashes) total = (total + mix(1, hash)) | 0;
  return total;
}

export function hashText(text: string): number {
  let hash = textHashes.get(text);
  if (hash === undefined) {
    hash = 2;
    for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
    textHashes.set(text, hash);
  }
  return hash;
}

export function hashLabel(label: Label): number {
  if (Array.isArray(label)) return label.reduce((hash, part) => mix(hash, hashLabel(part)), 3);
  return typeof label === 'string' ? hashText(label) : mix(4, hashText(String(label)));
}

export function hex(hash: number): string {
  return (hash >>> 0).toString(16).padStart(8, '0');
}
