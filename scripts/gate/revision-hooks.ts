/** Module hooks that read a repository's own files from one commit. The engine and packages stay as they are today. */
import type { InitializeHook, LoadHook, ResolveFnOutput, ResolveHook } from 'node:module';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { transformSync } from 'esbuild';
import { git, pathIn, type Revision } from './git.ts';
import { isSpecFile, urlAt } from './spec-files.ts';

let revision: Revision;

export const initialize: InitializeHook<Revision> = (data) => {
  revision = data;
};

function isOfRevision(url: string | undefined): url is string {
  return url?.endsWith(`?revision=${revision.commit}`) ?? false;
}

// Node 20 runs hooks on a thread of their own, where `next` gives a promise. Current Node runs them in place.
export const resolve: ResolveHook = (specifier, context, next) => {
  if (isOfRevision(specifier)) return { url: specifier, shortCircuit: true };
  if (!isOfRevision(context.parentURL)) return next(specifier, context);
  if (/^(\.{0,2}\/|file:)/.test(specifier))
    return inRevision(new URL(specifier, context.parentURL).href) ?? next(specifier, context);
  const resolved = next(specifier, context);
  const redirect = (today: ResolveFnOutput): ResolveFnOutput => inRevision(today.url) ?? today;
  return resolved instanceof Promise ? resolved.then(redirect) : redirect(resolved);
};

/** The revision's own copy of a file, unless the file is no part of a spec. */
function inRevision(url: string): ResolveFnOutput | undefined {
  if (!url.startsWith('file:') || !isSpecFile(revision, fileURLToPath(url))) return undefined;
  const wanted = fileURLToPath(url);
  const endings = ['', '.ts', '.js', '.json', '/index.ts', '/index.js'];
  const file = [wanted.replace(/\.(m?)js$/, '.$1ts'), ...endings.map((ending) => wanted + ending)].find((path) =>
    revision.blobs.has(pathIn(revision, path)),
  );
  if (file === undefined) throw new Error(`that revision has no file ${pathIn(revision, wanted)}`);
  return { url: urlAt(revision, file), shortCircuit: true };
}

export const load: LoadHook = (url, context, next) => {
  if (!isOfRevision(url)) return next(url, context);
  const sourcefile = pathIn(revision, fileURLToPath(url));
  const text = git(revision.root, 'cat-file', 'blob', revision.blobs.get(sourcefile) as string);
  // The options are those of tsx, so that a function that was not edited has the same code in both revisions.
  const { code } = transformSync(text, {
    sourcefile,
    loader: extname(sourcefile) === '.json' ? 'json' : 'ts',
    format: 'esm',
    target: `node${process.versions.node}`,
    minifyWhitespace: true,
    keepNames: true,
  });
  return { format: 'module', source: code, shortCircuit: true };
};
