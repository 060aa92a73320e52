import { fileURLToPath } from 'node:url';
import { Application } from 'typedoc';

const SPEC_WORDS = fileURLToPath(new URL('../../engine/spec/index.ts', import.meta.url));
const TSCONFIG = fileURLToPath(new URL('tsconfig.reference.json', import.meta.url));

/** Writes typedoc's reference of the words that games are written in. */
export async function buildReference(folder: string): Promise<void> {
  const typedoc = await Application.bootstrap({
    name: 'rules-lawyer: the spec words',
    entryPoints: [SPEC_WORDS.replaceAll('\\', '/')],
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
