// Lets `npm start` and `npm test` work on a fresh clone, and after the lock file changes.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  console.error('Installing dependencies...');
  const npmCi = [process.env.npm_execpath, 'ci', '--include=dev', '--loglevel=error', '--no-audit', '--no-fund'];
  // Standard output is kept for the command's own answer.
  process.exitCode = spawnSync(process.execPath, npmCi, { stdio: ['ignore', 2, 2] }).status ?? 1;
}
