import { statSync } from 'node:fs'
import { databaseFile, isOlderFormat, runTask } from '../../store'
import type upgrade from './upgrade.task'

/** A smaller history is upgraded before anyone could read that it is happening. */
const slowFromBytes = 10e6

/** Starts the upgrade of a large, older history in a worker. It never rejects: opening the history meets any fault again. */
export function startLongUpgrade(dataDir: string): Promise<void> | undefined {
  const file = databaseFile(dataDir)
  if (!isOlderFormat(file) || statSync(file).size < slowFromBytes) return undefined
  return runTask<typeof upgrade>('backups/upgrade', dataDir).catch(() => undefined)
}
