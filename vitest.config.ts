import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/unit/**/*.test.ts'], setupFiles: ['tests/support/unit-setup.ts'], testTimeout: 30_000 },
});
