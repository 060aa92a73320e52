import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BuildFailure, build } from 'esbuild';
import { InputError } from '../../engine/spec/errors.ts';
import { configUrl, loadGames } from '../cli/config.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const WEB = join(ROOT, 'web');

/** The Table for the games of a config, by file name. It asks nothing of the network. */
export async function bundleTable(config: string | undefined): Promise<Map<string, string>> {
  // A faulty config is reported as any other command would.
  await loadGames(config);
  const [page, script, styles] = await Promise.all([
    readFile(join(WEB, 'index.html'), 'utf8'),
    bundleScript(fileURLToPath(configUrl(config))),
    build({ entryPoints: [join(WEB, 'styles/table.css')], bundle: true, minify: true, write: false }),
  ]);
  return new Map([
    ['index.html', page],
    ['table.js', script],
    ['table.css', styles.outputFiles[0].text],
  ]);
}

/** Writes the Table into a folder. Its `index.html` also works when opened as a file, and `#game=id` picks a game. */
export async function buildTable(config: string | undefined, folder: string): Promise<void> {
  const files = await bundleTable(config);
  await mkdir(folder, { recursive: true });
  await Promise.all([...files].map(([name, text]) => writeFile(join(folder, name), text)));
}

async function bundleScript(config: string): Promise<string> {
  const contents = `import config from ${JSON.stringify(config)};
    import { start } from './main.tsx';
    start(config.games, tableProgram);`;
  const paths: Record<string, string[]> = JSON.parse(await readFile(join(ROOT, 'tsconfig.json'), 'utf8'))
    .compilerOptions.paths;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: WEB },
    bundle: true,
    minify: true,
    write: false,
    logLevel: 'silent',
    target: 'es2022',
    absWorkingDir: ROOT,
    // Spelled out, since esbuild reads no tsconfig inside node_modules.
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false, jsx: 'react-jsx', jsxImportSource: 'preact' } },
    // As on the command line, a spec shares this program's engine and XState.
    alias: { xstate: 'xstate', ...Object.fromEntries(Object.entries(paths).map(([name, [path]]) => [name, path])) },
    // The script is one named function, whose text the page hands to its web workers.
    banner: { js: '(function tableProgram() {"use strict";' },
    footer: { js: '})();' },
  }).catch(({ errors: [{ text, location }] }: BuildFailure) => {
    throw new InputError(
      `The games cannot run in a browser. ${text}${location ? ` (at ${relative('', resolve(ROOT, location.file))}:${location.line})` : ''}`,
    );
  });
  return outputFiles[0].text;
}
