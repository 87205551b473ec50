import { defineConfig } from '@playwright/test'
import { hasElectron } from './scripts/set-up/host.mjs'

// Kept in the environment, because the workers read this file again without the command line.
process.env.E2E_HOST ??=
  /--project[= ](\w+)/.exec(process.argv.join(' '))?.[1] ?? (hasElectron() ? 'electron' : 'browser')

const ownDisplay = process.env.E2E_DISPLAYS?.split(',')[Number(process.env.TEST_PARALLEL_INDEX)]
if (ownDisplay) process.env.DISPLAY = ownDisplay

// Two windows on one screen would take the focus from each other.
const sharesAScreen =
  process.env.E2E_HOST === 'electron' && (process.platform !== 'linux' || Boolean(process.env.DISPLAY))

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/display.ts',
  // The browser host is loaded into the tests' own process, and is built already.
  build: { external: ['**/out/main/*.js'] },
  workers: sharesAScreen ? 1 : 2,
  timeout: 150_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [{ name: 'electron' }, { name: 'browser', grepInvert: /@electron/ }].filter(
    ({ name }) => name === process.env.E2E_HOST,
  ),
})
