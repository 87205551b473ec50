import type { LineView } from '../../../../main/features/lanes'
import { isUnnamed } from './wording'

/** One row of the form that has the names. */
export interface Row {
  /** As it stood when the form last read it, so that only what is changed there is sent. */
  readonly line?: LineView
  readonly bowlerNo: number
  name: string
  bumpers: boolean
}

export const rowsOf = (lines: readonly LineView[]): Row[] =>
  lines
    .filter(({ presence }) => presence !== 'left')
    .map((line) => ({
      line,
      bowlerNo: line.bowlerNo,
      name: isUnnamed(line) ? '' : line.name,
      bumpers: line.bumpers,
    }))

export const rowAfter = (rows: readonly Row[]): Row => ({
  bowlerNo: Math.max(0, ...rows.map(({ bowlerNo }) => bowlerNo)) + 1,
  name: '',
  bumpers: false,
})

/** The form, once someone else has changed the line-up. Theirs stands, and a name that it displaces gets a free row. */
export function caughtUp(old: readonly Row[], lines: readonly LineView[]): Row[] {
  const rows = rowsOf(lines)
  const displaced: Row[] = []
  for (const row of old) {
    const { line, name, bumpers } = row
    const same = line && rows.find((each) => each.bowlerNo === line.bowlerNo && each.line?.name === line.name)
    if (same) Object.assign(same, { name }, bumpers !== line.bumpers && { bumpers })
    else if (name.trim() && name !== line?.name) displaced.push(row)
  }
  for (const { name, bumpers } of displaced) {
    if (lines.some((line) => line.name.toLowerCase() === name.trim().toLowerCase())) continue
    const free = rows.find((row) => row.name === '')
    if (free) Object.assign(free, { name, bumpers })
    else rows.push({ ...rowAfter(rows), name, bumpers })
  }
  return rows
}
