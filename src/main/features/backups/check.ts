import type Database from 'better-sqlite3'
import { damageIn, isUnreadable, mostProblems, type Check } from '../../store'
import { faultIn, type LineRow } from '../lanes'

export interface Problem {
  readonly code: 'damaged' | 'broken-reference' | 'unreadable-line' | 'wrong-score'
  /** The id of the line, as `history` gives it. */
  readonly line?: number
  readonly message: string
}

export interface CheckReport {
  /** How many were scored again. */
  readonly lines: number
  readonly problems: readonly Problem[]
}

/** Checks the file itself, every reference in it, and every line's score against its balls. */
export function checkHistory({ db }: { readonly db: Database.Database }): CheckReport {
  const problems: Problem[] = damageIn(db)
  let lines = 0
  try {
    for (const row of db.prepare<[], LineRow>('SELECT * FROM lines').iterate()) {
      lines++
      const fault = faultIn(row)
      if (fault && problems.length < mostProblems)
        problems.push({ code: fault.code, line: row.id, message: `Line ${row.id}: ${fault.what}` })
    }
  } catch (error) {
    if (!isUnreadable(error)) throw error
    if (problems.length === 0) problems.push({ code: 'damaged', message: 'The history file is damaged.' })
  }
  return { lines, problems }
}

/** The one test of a history and of each backup, so that no backup is called good that `lanedesk check` fails. */
export const isSound: Check = (db) => checkHistory({ db }).problems.length === 0
