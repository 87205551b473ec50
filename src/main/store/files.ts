import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { codeOf } from './faults'

export const databaseFile = (dataDir: string): string => join(dataDir, 'lanedesk.sqlite')
export const backupsFolder = (dataDir: string): string => join(dataDir, 'backups')

/** The files that SQLite keeps beside a database. They belong to that one and ruin any other. */
export const companionsOf = (file: string): string[] => ['-wal', '-shm', '-journal'].map((end) => file + end)

/** On Windows, antivirus holds a new file for a moment. */
function patiently(work: () => void): void {
  for (let waitMs = 20; ; waitMs *= 2) {
    try {
      return work()
    } catch (error) {
      if (process.platform !== 'win32' || waitMs > 1500 || !/^(EPERM|EBUSY|EACCES)$/.test(codeOf(error)))
        throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waitMs)
    }
  }
}

export function removeFiles(...files: string[]): void {
  for (const file of files) patiently(() => rmSync(file, { force: true }))
}

export const removeDatabase = (file: string): void => removeFiles(...companionsOf(file), file)

export function flush(path: string, mode = 'r+'): void {
  const handle = openSync(path, mode)
  try {
    fsyncSync(handle)
  } finally {
    closeSync(handle)
  }
}

/** Gives a finished file its real name, so that after a crash the name holds all of it or is as it was. */
export function putInPlace(finished: string, file: string): void {
  flush(finished)
  patiently(() => renameSync(finished, file))
  try {
    flush(dirname(file), 'r')
  } catch {
    // Windows and some network file systems cannot flush a folder. The file itself is safe.
  }
}
