import { copyFileSync, existsSync, mkdtempSync, rmSync, chmodSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import Database from 'better-sqlite3'

/**
 * Opens, for reading, a database that `make` writes in the temporary folder. Closing it deletes the file.
 * It is how a file that must not change is read when reading it takes a change.
 */
export function openPrivateCopy(make: (copy: string) => void): Database.Database {
  const folder = mkdtempSync(join(tmpdir(), 'lanedesk-copy-'))
  const discard = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  try {
    const copy = join(folder, 'lanedesk.sqlite')
    make(copy)
    const db = new Database(copy, { readonly: true })
    const close = db.close.bind(db)
    db.close = () => {
      close()
      discard()
      return db
    }
    return db
  } catch (error) {
    discard()
    throw error
  }
}

/** Copies a database that nobody is writing. */
export function copyWithLog(file: string, copy: string): void {
  for (const end of ['', '-wal', '-journal'].filter((each) => existsSync(file + each))) {
    copyFileSync(file + end, copy + end)
    chmodSync(copy + end, 0o600)
  }
}

/** Also settles whatever its log or rollback journal still holds. */
export function copySettled(file: string, copy: string): void {
  copyWithLog(file, copy)
  const db = new Database(copy)
  try {
    db.pragma('journal_mode = DELETE')
  } finally {
    db.close()
  }
}
