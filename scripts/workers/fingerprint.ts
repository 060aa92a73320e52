import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { configUrl } from '../cli/config.ts';

/** A hash of the code of a config, all that it imports, and the verifier. Comments and layout do not count. */
export async function codeFingerprint(config: string | undefined): Promise<string> {
  const entries = [configUrl(config), new URL('../../engine/check/check.ts', import.meta.url)];
  const hash = createHash('sha256');
  for (const entry of entries) {
    const { outputFiles } = await build({
      entryPoints: [fileURLToPath(entry)],
      bundle: true,
      write: false,
      format: 'esm',
      platform: 'node',
      external: ['xstate', '@xstate/graph', 'fast-check'],
      minifyWhitespace: true,
      legalComments: 'none',
      logLevel: 'silent',
    });
    hash.update(outputFiles[0].contents);
  }
  return hash.digest('hex');
}
