// A module hook by which a spec shares the running program's engine and XState, whatever project it lies in.
import { readFileSync } from 'node:fs';

const TSCONFIG = new URL('../tsconfig.json', import.meta.url);
const { paths } = JSON.parse(readFileSync(TSCONFIG, 'utf8')).compilerOptions;

export function resolve(specifier, context, next) {
  const target = Object.hasOwn(paths, specifier) ? new URL(paths[specifier][0], TSCONFIG).href : specifier;
  const resolved = next(target, specifier === 'xstate' ? { ...context, parentURL: import.meta.url } : context);
  return resolved instanceof Promise ? resolved.then(asModule) : asModule(resolved);
}

/** A spec is an ES module even where its package.json does not say so. */
function asModule(resolved) {
  return new URL(resolved.url).pathname.endsWith('.ts') ? { ...resolved, format: 'module' } : resolved;
}
