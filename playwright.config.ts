import { defineConfig } from '@playwright/test'
import { hasElectron } from './scripts/set-up/host.mjs'

// Kept in the environment, because the workers read this file again without the command line.
process.env.E2E_HOST ??=
  /--project[= ](\w+)/.exec(process.argv.join(' '))?.[1] ?? (hasElectron() ? 'electron' : 'browser')

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/display.ts',
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [{ name: 'electron' }, { name: 'browser', grepInvert: /@electron/ }].filter(
    ({ name }) => name === process.env.E2E_HOST,
  ),
})
