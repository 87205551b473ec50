import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { exchangeDesk, totals } from './exchange.testing'

const disk = vi.hoisted(() => ({ freeBytes: () => 1e12 }))
vi.mock('node:fs', async (original) => ({
  ...(await original()),
  statfsSync: () => ({ bavail: disk.freeBytes(), bsize: 1 }),
}))
afterEach(() => void (disk.freeBytes = () => 1e12))

const historyBytes = ({ dataDir }, end = '') =>
  readdirSync(dataDir)
    .filter((name) => name.startsWith('lanedesk.sqlite') && name.endsWith(end))
    .reduce((sum, name) => sum + statSync(join(dataDir, name)).size, 0)

test('an import that would not fit is refused before it writes, and one of duplicates is not', async () => {
  const desk = exchangeDesk()
  await desk.import(totals(2000))
  disk.freeBytes = () => 51e6
  expect(await desk.import(totals(2000))).toMatchObject({ duplicates: 2000 })
  const before = historyBytes(desk)
  await expect(desk.import(totals(9000))).rejects.toThrow(
    /Nothing was imported: the disk is too full. Free at least \d+ MB/,
  )
  expect(historyBytes(desk)).toBe(before)
})

test('the log stays short, and an import that runs out of room gives back what it took', async () => {
  const desk = exchangeDesk()
  const before = historyBytes(desk, '.sqlite')
  let longestLog = 0
  disk.freeBytes = () => {
    longestLog = Math.max(longestLog, historyBytes(desk, '-wal'))
    return historyBytes(desk, '.sqlite') > 3e6 ? 0 : 1e12
  }
  await expect(desk.import(totals(30_000))).rejects.toThrow('the disk is too full')
  await desk.features().exchange.swept()
  expect(longestLog).toBeLessThan(8e6)
  expect(desk.storedLines()).toBe(0)
  expect(historyBytes(desk, '.sqlite')).toBeLessThan(before + 100_000)
})
