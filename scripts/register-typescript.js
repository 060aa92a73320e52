import nodeModule from 'node:module';
import { fileURLToPath } from 'node:url';
import { register } from 'tsx/esm/api';
import * as specHooks from './spec-hooks.js';

register({ tsconfig: fileURLToPath(new URL('../tsconfig.json', import.meta.url)) });

// Node 20 has only `register`, which current Node deprecates.
if (nodeModule.registerHooks) nodeModule.registerHooks(specHooks);
else nodeModule.register('./spec-hooks.js', import.meta.url);
