let generated = 0;

/** Runs generated code, which sees the named constants, and gives what it returns. */
export function generate<Result>(source: string, constants: Readonly<Record<string, unknown>>): Result {
  // V8 folds a `const` into optimised code, but only if no other function was made from the same text.
  const text = `const { ${Object.keys(constants)} } = constants;\n${source}\n// ${generated++}`;
  return new Function('constants', text)(constants);
}

export const lines = <Item>(items: readonly Item[], write: (item: Item) => string): string =>
  items.map(write).join('\n');

export const range = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, to - from) }, (_, index) => from + index);
