import { fileURLToPath } from 'node:url';
import { Application } from 'typedoc';

const ENTRY_POINTS = ['engine/spec/index.ts', 'engine/verifier.ts', 'games/index.ts'].map((path) =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url)).replaceAll('\\', '/'),
);
const TSCONFIG = fileURLToPath(new URL('tsconfig.reference.json', import.meta.url));

/** Writes typedoc's reference of all that the package exports. */
export async function buildReference(folder: string): Promise<void> {
  const typedoc = await Application.bootstrap({
    name: 'rules-lawyer',
    entryPoints: ENTRY_POINTS,
    tsconfig: TSCONFIG,
    readme: 'none',
    disableSources: true,
    skipErrorChecking: true,
    excludeExternals: false,
    logLevel: 'Error',
  });
  const project = await typedoc.convert();
  if (project) await typedoc.generateDocs(project, folder);
  if (!project || typedoc.logger.hasErrors()) throw new Error('typedoc could not write the reference.');
}
