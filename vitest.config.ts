import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import tsconfig from './tsconfig.json' with { type: 'json' };

const { paths } = tsconfig.compilerOptions;
/** The examples import the package by name, which here means its sources. */
const alias = Object.entries(paths).map(([name, [source]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(source, import.meta.url)),
}));

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      { test: { alias, name: 'quick', include: ['test/**/*.test.ts'], testTimeout: 300_000 } },
      { test: { alias, name: 'thorough', include: ['test/**/*.thorough.ts'], testTimeout: 1_200_000 } },
      { test: { alias, name: 'queue', include: ['test/**/*.redis.ts'], testTimeout: 600_000 } },
      {
        test: { alias, name: 'browser', include: ['test/**/*.browser.ts'], testTimeout: 600_000, hookTimeout: 300_000 },
      },
      {
        test: { name: 'package', include: ['test/**/*.installed.ts'], testTimeout: 1_200_000, hookTimeout: 1_200_000 },
      },
    ],
  },
});
