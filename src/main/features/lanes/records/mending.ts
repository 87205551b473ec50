import { decodeLine, formatIds, formats, objectionToFrame, type FormatId, type Line } from '../../../scoring'
import { putRow, type Store } from '../../../store'
import { scoreColumns, type LineRow } from './rows'

export interface LineFault {
  readonly code: 'unreadable-line' | 'wrong-score'
  readonly what: string
}

function framesIn(format: FormatId, text: string): Line | LineFault {
  try {
    const frames = decodeLine(text)
    const impossible = frames.findIndex(({ balls }, index) => objectionToFrame(formats[format], index, balls))
    return impossible < 0
      ? frames
      : { code: 'unreadable-line', what: `frame ${impossible + 1} is impossible.` }
  } catch {
    return { code: 'unreadable-line', what: 'its balls cannot be read.' }
  }
}

/** What is wrong with a stored line, if its balls cannot be read or do not give the figures beside them. */
export function faultIn(row: LineRow): LineFault | undefined {
  if (!formatIds.includes(row.format)) return { code: 'unreadable-line', what: 'its format is unknown.' }
  const frames = framesIn(row.format, row.balls)
  if ('code' in frames) return frames
  const scored = scoreColumns(formats[row.format], frames, row.pencilledTotal)
  // A file of an older format may lack a column.
  const column = (Object.keys(scored) as (keyof typeof scored)[]).find(
    (key) => key in row && row[key] !== scored[key],
  )
  return (
    column && {
      code: 'wrong-score',
      what: `${column} is ${row[column]}, but its balls give ${scored[column]}.`,
    }
  )
}

/**
 * A faulty line made sound. Best is an earlier text of its balls, or another format, that gives its very figures.
 * Next its balls are believed. If they cannot be read, a finished game keeps its total, and any other its first frames.
 */
export function mended(
  row: LineRow,
  earlierBalls: readonly string[] = [],
): { row: LineRow; hasLostBalls: boolean } {
  const possibleFormats = formatIds.includes(row.format) ? [row.format] : formatIds
  const match = possibleFormats
    .flatMap((format) => [row.balls, ...earlierBalls].map((balls) => ({ ...row, format, balls })))
    .find((candidate) => !faultIn(candidate))
  if (match) return { row: match, hasLostBalls: false }
  const format = possibleFormats[0] ?? 'tenpin'
  const texts = String(row.balls).split('|')
  const readable = (count: number): Line | LineFault => framesIn(format, texts.slice(0, count).join('|'))
  let count = texts.length
  while (count > 0 && 'code' in readable(count)) count--
  const hasLostBalls = count < texts.length
  const score =
    hasLostBalls && row.state === 'complete'
      ? scoreColumns(formats[format], [], row.total)
      : scoreColumns(formats[format], readable(count) as Line, row.pencilledTotal)
  return { row: { ...row, ...score, format }, hasLostBalls }
}

/** Every text that the journal has for a line's balls, the newest first. */
const ballsInJournal = (store: Store, { id, visitId }: LineRow): string[] =>
  store
    .all<{ balls: unknown }>(
      `SELECT side.value ->> 'balls' AS balls FROM journal, json_each(changes) change, json_each(change.value) side
       WHERE visitId = ? AND change.value ->> 'table' = 'lines' AND change.value ->> 'id' = ? AND side.type = 'object'
       ORDER BY journal.id DESC`,
      visitId,
      id,
    )
    .flatMap(({ balls }) => (typeof balls === 'string' ? balls : []))

/** Makes every line sound, in a history that no desk has open. Answers with those that lost balls by it. */
export function mendLines(store: Store): LineRow[] {
  const faulty: LineRow[] = []
  for (const row of store.db.prepare<[], LineRow>('SELECT * FROM lines').iterate())
    if (faultIn(row)) faulty.push(row)
  const cutShort = faulty.flatMap((stored) => {
    const { row, hasLostBalls } = mended(stored, ballsInJournal(store, stored))
    putRow(store, 'lines', row, 'update')
    return hasLostBalls ? row : []
  })
  store.run(
    `UPDATE visits SET format = coalesce((SELECT format FROM lines WHERE visitId = visits.id), 'tenpin')
     WHERE format NOT IN (SELECT value FROM json_each(?))`,
    JSON.stringify(formatIds),
  )
  return cutShort
}
