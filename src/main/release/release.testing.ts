// Histories that version 0.1.0 made, for unit and e2e tests alike. So nothing here imports vitest or the desk.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { brotliDecompressSync } from 'node:zlib'

export const releaseNames = ['house', 'league'] as const

/** The staff of `house`. Morgan is signed in. `league` has no accounts. */
export const releaseManager = { username: 'Morgan', password: 'manager-pass' }

const fixture = (name) => readFileSync(join(__dirname, 'format-1', name))

/**
 * Puts a format-1 history in a folder. Open it with the clock at `nowMs` and `TZ` set to `timeZone`,
 * since the upgrade takes the centre's zone from the PC. `shown` is what the release showed for it then.
 */
export function unpackRelease(name: (typeof releaseNames)[number], dataDir: string) {
  const file = join(dataDir, 'lanedesk.sqlite')
  mkdirSync(dataDir, { recursive: true })
  writeFileSync(file, brotliDecompressSync(fixture(`${name}.sqlite.br`)))
  const { timeZone, nowMs, asked, shown } = JSON.parse(fixture(`${name}.json`).toString())
  return { file, timeZone, nowMs, asked, shown }
}
