import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { codeOf } from './faults'
import { requireRoom } from './room'

export const databaseFile = (dataDir: string): string => join(dataDir, 'lanedesk.sqlite')
export const backupsFolder = (dataDir: string): string => join(dataDir, 'backups')
export const setAsideFolder = (dataDir: string): string => join(dataDir, 'set-aside')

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

/** Whether a program such as Excel has the file to itself. Only Windows has such locks. */
function isLocked(file: string): boolean {
  if (process.platform !== 'win32') return false
  try {
    closeSync(openSync(file, 'r+'))
    return false
  } catch (error) {
    return codeOf(error) === 'EBUSY'
  }
}

export const moveFile = (from: string, to: string): void => patiently(() => renameSync(from, to))

export function flushFolder(folder: string): void {
  try {
    flush(folder, 'r')
  } catch {
    // Windows and some network file systems cannot flush a folder. The files themselves are safe.
  }
}

/** Gives a finished file its real name, so that after a crash the name holds all of it or is as it was. */
export function putInPlace(finished: string, file: string): void {
  flush(finished)
  // Windows would answer "not permitted", and the file would be waited for in vain.
  if (isLocked(file)) throw Object.assign(new Error(`${file} is in use`), { code: 'EBUSY' })
  moveFile(finished, file)
  flushFolder(dirname(file))
}

/** Writes the whole file, or leaves whatever had that name as it was. */
export function writeWholeFile(file: string, blocks: Iterable<Uint8Array>): void {
  const partial = `${file}.partial`
  const handle = openSync(partial, 'w')
  try {
    try {
      for (const block of blocks) {
        requireRoom(dirname(file), block.length)
        writeFileSync(handle, block)
      }
    } finally {
      closeSync(handle)
    }
    putInPlace(partial, file)
  } finally {
    removeFiles(partial)
  }
}
