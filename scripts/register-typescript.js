import nodeModule from 'node:module';
import { fileURLToPath } from 'node:url';
import { register } from 'tsx/esm/api';
import { resolve } from './resolve-spec.js';

// Node 20 has only `register`, which current Node deprecates. Going first puts the hook beneath those of tsx.
if (nodeModule.registerHooks) nodeModule.registerHooks({ resolve });
else nodeModule.register('./resolve-spec.js', import.meta.url);

register({ tsconfig: fileURLToPath(new URL('../tsconfig.json', import.meta.url)) });
