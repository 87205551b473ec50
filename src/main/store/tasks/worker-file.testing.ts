import { basename, dirname, resolve } from 'node:path'

// Inside node_modules, so that the build finds better-sqlite3. Checkouts that share the packages each have their own.
export const workerFile = resolve(`node_modules/.cache/test-worker-${basename(resolve())}/worker.cjs`)

/** Vitest's global set-up. A thread cannot load the sources as vitest does, so the worker is built. */
export async function setup() {
  const { build } = await import('vite')
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true, external: ['better-sqlite3'] },
    build: {
      ssr: 'src/main/worker.testing.ts',
      outDir: dirname(workerFile),
      rolldownOptions: {
        output: { format: 'cjs', entryFileNames: 'worker.cjs', chunkFileNames: '[name]-[hash].cjs' },
      },
    },
  })
}
