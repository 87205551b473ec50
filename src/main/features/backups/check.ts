import { decodeLine, formats, objectionToFrame } from '../../scoring'
import { damageIn, storageFault, type Store } from '../../store'
import { scoreColumns, type LineRow } from '../lanes'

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

/** Past this many, the rest would tell nobody anything new. */
const mostProblems = 1000

function problemIn(row: LineRow): Problem | undefined {
  const problem = (code: Problem['code'], what: string): Problem => ({
    code,
    line: row.id,
    message: `Line ${row.id}: ${what}`,
  })
  try {
    const format = formats[row.format]
    const frames = decodeLine(row.balls)
    const impossible = frames.findIndex(({ balls }, index) => objectionToFrame(format, index, balls))
    if (impossible >= 0) return problem('unreadable-line', `frame ${impossible + 1} is impossible.`)
    const stored = new Map(Object.entries(row))
    const [column, value] =
      Object.entries(scoreColumns(format, frames, row.pencilledTotal)).find(
        ([key, value]) => stored.has(key) && stored.get(key) !== value,
      ) ?? []
    return column === undefined
      ? undefined
      : problem('wrong-score', `${column} is ${stored.get(column)}, but its balls give ${value}.`)
  } catch {
    return problem('unreadable-line', 'its balls cannot be read.')
  }
}

/** Checks the file itself, every reference in it, and every line's score against its balls. */
export function checkHistory({ db }: Store): CheckReport {
  const problems: Problem[] = []
  let lines = 0
  try {
    for (const found of damageIn(db, true))
      problems.push({ code: 'damaged', message: `The file is damaged: ${found}` })
    const broken = db.pragma('foreign_key_check') as { table: string; rowid: number; parent: string }[]
    for (const { table, rowid, parent } of broken.slice(0, mostProblems)) {
      problems.push({
        code: 'broken-reference',
        message: `Row ${rowid} of ${table} refers to a missing row of ${parent}.`,
      })
    }
    for (const row of db.prepare<[], LineRow>('SELECT * FROM lines').iterate()) {
      lines++
      const problem = problemIn(row)
      if (problem && problems.length < mostProblems) problems.push(problem)
    }
  } catch (error) {
    const fault = storageFault(error)
    if (fault?.code !== 'history-damaged') throw error
    problems.push({ code: 'damaged', message: fault.message })
  }
  return { lines, problems }
}
