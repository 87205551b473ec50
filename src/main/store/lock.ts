import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { refuse } from '../ipc/refusal'
import { codeOf } from './faults'
import { removeFiles } from './files'

/**
 * Makes this process the one writer until the returned function is called. The lock is an open
 * transaction on an empty database, so the system releases it when the process dies.
 */
export function takeWriterLock(dataDir: string): () => void {
  mkdirSync(dataDir, { recursive: true })
  const file = join(dataDir, 'writer.lock')
  const lock = new Database(file, { timeout: 250 })
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
    return () => void lock.close()
  } catch (error) {
    lock.close()
    if (codeOf(error) === 'SQLITE_BUSY') {
      refuse(
        'desk-open',
        'The desk is open, or another lanedesk command is changing the history. Close it first.',
      )
    }
    if (codeOf(error) !== 'SQLITE_NOTADB') throw error
    removeFiles(file)
    return takeWriterLock(dataDir)
  }
}
