import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { test } from '@playwright/test'
import { root } from '../support/hosts'
import { workDir } from './history'

test('every call, on ten years of a busy centre', async () => {
  // Inside node_modules, so that the build finds better-sqlite3.
  const outDir = join(root, 'node_modules/.cache/holds')
  const { build } = await import('vite')
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true, external: ['better-sqlite3', 'vitest'] },
    build: {
      ssr: true,
      outDir,
      rolldownOptions: {
        input: { holds: join(__dirname, 'holds/index.ts'), worker: join(root, 'src/main/worker.ts') },
        // The tests' helpers are used without the parts that need vitest.
        treeshake: { moduleSideEffects: (id) => id !== 'vitest' },
        output: { format: 'cjs', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  })
  // Naming a folder keeps the history there for the next run.
  const folder = process.env.HOLDS_FOLDER ?? join(workDir, 'holds')
  for (const step of ['build', 'measure'])
    execFileSync(process.execPath, [join(outDir, 'holds.js'), step, folder], { stdio: 'inherit' })
})
