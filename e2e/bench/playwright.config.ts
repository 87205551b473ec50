import { defineConfig } from '@playwright/test'

process.env.E2E_HOST = 'electron'

// Playwright only drives the app here. A figure is reported against its target, and never fails the run.
export default defineConfig({
  testMatch: '*.bench.ts',
  globalSetup: '../support/display.ts',
  outputDir: '../../test-results',
  workers: 1,
  timeout: 30 * 60_000,
  reporter: 'list',
  use: { holdsClock: false },
  projects: [{ name: 'electron' }],
})
