import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'

const testWorker = resolve('src/main/store/tasks/worker-file.testing.ts')

/** These replace a module, so each needs the sources loaded afresh. All the others share them, which is far quicker. */
const mocking = ['**/import-room.test.ts', '**/interruption.test.ts']

const common = {
  testTimeout: 120_000,
  expect: { poll: { timeout: 30_000 } },
  unstubEnvs: true,
  restoreMocks: true,
  alias: { './worker-file': testWorker },
}

export default defineConfig({
  test: {
    maxWorkers: '100%',
    globalSetup: testWorker,
    projects: [
      {
        test: {
          ...common,
          name: 'shared',
          include: ['src/**/*.test.ts', 'scripts/**/*.test.ts'],
          exclude: mocking,
          isolate: false,
        },
      },
      { test: { ...common, name: 'mocking', include: mocking.map((name) => `src/${name}`) } },
    ],
  },
})
