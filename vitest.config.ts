import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'quick', include: ['test/**/*.test.ts'], testTimeout: 300_000 } },
      { test: { name: 'thorough', include: ['test/**/*.thorough.ts'], testTimeout: 1_200_000 } },
    ],
  },
});
