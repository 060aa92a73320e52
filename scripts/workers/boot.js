// A worker thread needs its own TypeScript loader before it can run its module.
import { workerData } from 'node:worker_threads';
import '../register-typescript.js';

await import(workerData.module);
