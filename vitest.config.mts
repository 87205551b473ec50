import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'

const testWorker = resolve('src/main/store/tasks/worker-file.testing.ts')

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'scripts/**/*.test.ts'],
    maxWorkers: '100%',
    testTimeout: 120_000,
    globalSetup: testWorker,
    alias: { './worker-file': testWorker },
  },
})
