import nodeModule from 'node:module';
import { fileURLToPath } from 'node:url';

const tsconfig = fileURLToPath(new URL('../tsconfig.json', import.meta.url));

// Going first puts the specs' hook beneath those of tsx.
if (nodeModule.registerHooks) {
  nodeModule.registerHooks(await import('./resolve-spec.js'));
  (await import('tsx/esm/api')).register({ tsconfig });
} else {
  // Node 20 runs hooks in a thread of their own, so this one is spared loading tsx.
  nodeModule.register('./resolve-spec.js', import.meta.url);
  nodeModule.register('tsx/esm', import.meta.url, { data: { tsconfig } });
  process.setSourceMapsEnabled(true);
}
