// Compiles the library into dist/, for `npm pack` and for an install from git. The command runs from the sources.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';

// npm also runs this whenever a checkout installs its own dependencies.
const { npm_command: command, INIT_CWD: calledFrom } = process.env;
const isOwnInstall = ['ci', 'install'].includes(command) && calledFrom === process.cwd();

if (!isOwnInstall) {
  rmSync('dist', { recursive: true, force: true });
  const tsc = [createRequire(import.meta.url).resolve('typescript/bin/tsc'), '--project', 'tsconfig.build.json'];
  process.exitCode = spawnSync(process.execPath, tsc, { stdio: ['ignore', 2, 2] }).status ?? 1;
}
