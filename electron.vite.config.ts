import { readdirSync } from 'node:fs'
import { resolve } from 'node:path'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'

const mainEntries = {
  index: 'src/main/index.ts',
  worker: 'src/main/worker.ts',
  cli: 'src/main/cli/index.ts',
  'cli-thread': 'src/main/cli/thread.ts',
  'browser-host': 'scripts/browser-host/index.ts',
  drill: 'scripts/drill/index.ts',
}

/** One page for each kind of window. */
const pages = readdirSync('src/renderer')
  .filter((name) => name.endsWith('.html'))
  .map((name) => resolve('src/renderer', name))

export default defineConfig({
  main: {
    build: {
      target: 'node18',
      externalizeDeps: false,
      rolldownOptions: {
        input: mainEntries,
        external: ['better-sqlite3', '@playwright/test'],
        // Chunks lie beside the entries, so that __dirname is out/main in all of them.
        output: { format: 'cjs', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      target: 'node18',
      externalizeDeps: false,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].js' } },
    },
  },
  renderer: {
    plugins: [svelte({ configFile: resolve('svelte.config.mjs') })],
    build: {
      // The console's page runs on old tablets, and shares its parts with the desk.
      // Safari 15 has all of Chrome 90's syntax but lookbehind.
      target: 'chrome90',
      cssTarget: ['chrome90', 'safari15'],
      minify: true,
      // Each page is built alone, so the desk starts from one script and not from thirty shared pieces.
      isolatedEntries: true,
      reportCompressedSize: false,
      // The content security policy allows no data: fonts.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: { input: pages, checks: { pluginTimings: false } },
    },
  },
})
