import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { configUrl } from '../cli/config.ts';

const VERIFIER = ['check/check.ts', 'matrix/job.ts', 'simulate/run.ts'];

/** A hash of the code of a config, all that it imports, and the verifier. Comments and layout do not count. */
export async function codeFingerprint(config: string | undefined): Promise<string> {
  const entries = [configUrl(config), ...VERIFIER.map((path) => new URL(`../../engine/${path}`, import.meta.url))];
  const hash = createHash('sha256');
  for (const entry of entries) {
    const { outputFiles } = await build({
      entryPoints: [fileURLToPath(entry)],
      bundle: true,
      write: false,
      format: 'esm',
      platform: 'node',
      external: ['xstate', '@xstate/graph', 'fast-check'],
      tsconfig: fileURLToPath(new URL('../../tsconfig.json', import.meta.url)),
      minifyWhitespace: true,
      // Or else the bundle would name its files by their paths from the current folder.
      minifyIdentifiers: true,
      legalComments: 'none',
      logLevel: 'silent',
    });
    hash.update(outputFiles[0].contents);
  }
  return hash.digest('hex');
}
