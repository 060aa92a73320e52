import { SpecError } from '../spec/errors.ts';
import type { Symmetry } from '../spec/table.ts';

/** The most renamings that a game's symmetries may combine into. */
const MAX_RENAMINGS = 120;

/** Gives each name its counterpart. A name that it does not list stays. */
export type Renaming = ReadonlyMap<string, string>;

export const rename = (renaming: Renaming, name: string): string => renaming.get(name) ?? name;

/** Every renaming that some symmetries combine into, other than the one that changes nothing. */
export function closureOf(symmetries: readonly Symmetry[]): Renaming[] {
  const generators = symmetries.map(({ name, swaps }) => {
    if (new Set(swaps.flat()).size < swaps.length * 2)
      throw new SpecError(`The symmetry "${name}" swaps a name twice.`, ['symmetries', name]);
    return new Map(swaps.flatMap(([left, right]) => [[left, right] as const, [right, left] as const]));
  });
  const names = [...new Set(symmetries.flatMap(({ swaps }) => swaps.flat()))];
  const found = new Map<string, Renaming>([[JSON.stringify(names), new Map()]]);
  for (const known of found.values()) {
    for (const generator of generators) {
      const images = names.map((name) => rename(generator, rename(known, name)));
      const key = JSON.stringify(images);
      if (!found.has(key)) found.set(key, new Map(names.map((name, index) => [name, images[index]])));
    }
    if (found.size > MAX_RENAMINGS)
      throw new SpecError(`The symmetries combine into more than ${MAX_RENAMINGS} renamings.`);
  }
  return [...found.values()].slice(1);
}
