import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests/e2e',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  workers: 2,
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  projects: [
    { name: 'all' },
    // The page actions run again in a tab that was never shown, and in a window at 150% zoom.
    ...['background', 'zoomed'].map((stage) => ({ name: stage, testDir: 'tests/e2e/actions', use: { stage } })),
  ],
});
