import { Refusal } from '../ipc/refusal'

export const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : ''

/** The schema refused a write: a reference, a unique column or a trigger. */
export const isConstraint = (error: unknown): boolean => codeOf(error).startsWith('SQLITE_CONSTRAINT')

/** For a read of a file that may be damaged: SQLite could make no sense of it, as against not reach it. */
export const isUnreadable = (error: unknown): boolean =>
  /^SQLITE_(CORRUPT|NOTADB|ERROR|MISMATCH|TOOBIG|NOMEM|IOERR_(SHORT_)?READ)/.test(codeOf(error))

const sqliteFaults: readonly (readonly [RegExp, string, string])[] = [
  [
    /^SQLITE_FULL/,
    'disk-full',
    'The disk is full, so that was not saved. Free some space and enter it again.',
  ],
  [
    /^SQLITE_(BUSY|LOCKED|PROTOCOL)/,
    'history-locked',
    'Another program has locked the history, so that was not saved. Close that program and enter it again.',
  ],
  [
    /^SQLITE_(READONLY|IOERR|CANTOPEN|PERM)/,
    'disk-unwritable',
    'The disk cannot be written to, so that was not saved. Check the disk and enter it again.',
  ],
  [/^SQLITE_(CORRUPT|NOTADB)/, 'history-damaged', 'The history file is damaged.'],
]

/** The refusal for an SQLite error that comes from the disk or the file, rather than from a bug. */
export function storageFault(error: unknown): Refusal | undefined {
  const fault = sqliteFaults.find(([pattern]) => pattern.test(codeOf(error)))
  return fault && new Refusal(fault[1], fault[2])
}

const fileCauses: readonly (readonly [RegExp, string])[] = [
  [/^(ENOSPC|EDQUOT|SQLITE_FULL)/, 'the disk is full'],
  [/^EFBIG/, 'the file is too large for that disk'],
  [/^(EROFS|SQLITE_READONLY)/, 'the disk is read-only'],
  [/^(EACCES|EPERM|SQLITE_PERM)/, 'permission was denied'],
  [/^(ENOENT|ENOTDIR|ENODEV|EEXIST)/, 'the folder or file is not there'],
  [/^EISDIR/, 'that is a folder'],
  [/^ENAMETOOLONG/, 'the name is too long'],
  [/^(EBUSY|SQLITE_BUSY|SQLITE_LOCKED)/, 'the file is open in another program'],
  [/^(EIO|SQLITE_IOERR|SQLITE_CANTOPEN)/, 'the disk could not be read or written'],
]

/** Why a file could not be used, as the end of a sentence; undefined when the error is something else. */
const fileCause = (error: unknown): string | undefined =>
  codeOf(error) === 'NO_ROOM'
    ? (error as Error).message
    : fileCauses.find(([pattern]) => pattern.test(codeOf(error)))?.[1]

/** Runs work on files. Trouble with them becomes the refusal "`failure`: the disk is full." */
export function withFiles<Result>(code: string, failure: string, work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    const cause = fileCause(error)
    throw cause ? new Refusal(code, `${failure}: ${cause}.`) : (storageFault(error) ?? error)
  }
}
