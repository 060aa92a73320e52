// Module hooks by which a spec shares the running program's engine and XState, whatever project it lies in.
import { readFileSync } from 'node:fs';

const TSCONFIG = new URL('../tsconfig.json', import.meta.url);
const { paths } = JSON.parse(readFileSync(TSCONFIG, 'utf8')).compilerOptions;

export function resolve(specifier, context, next) {
  if (Object.hasOwn(paths, specifier)) return next(new URL(paths[specifier][0], TSCONFIG).href, context);
  return next(specifier, specifier === 'xstate' ? { ...context, parentURL: import.meta.url } : context);
}

/** A spec is an ES module even where its package.json does not say so. */
export function load(url, context, next) {
  return next(url, new URL(url).pathname.endsWith('.ts') ? { ...context, format: 'module' } : context);
}
