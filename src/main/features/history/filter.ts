import { z } from 'zod'
import { id, laneNumber, personName, wholeField, wholeNumber } from '../../../shared/inputs'
import { fold } from '../../../shared/names'
import { minutesPerDay } from '../../../shared/time'
import { formatIds } from '../../scoring'
import type { SqlValue } from '../../store'

export const highestScore = 450

export const day = z.iso.date('A date is written as 2026-03-31.')
const minute = wholeNumber(0, minutesPerDay - 1, 'A time is from 00:00 to 23:59.')
const partySize = wholeField('A party size', 1, 999)
const score = wholeField('A score', 0, highestScore)

/** Which lines are wanted. Every range includes both its ends. */
export const historyFilter = z
  .object({
    /** Any part of a bowler's or a party's name, or a sheet number. */
    text: personName,
    /** Any part of a bowler's name. */
    bowler: personName,
    regularId: id,
    from: day,
    to: day,
    /** When the game began. From 22:00 to 02:00 runs through midnight. */
    fromMinute: minute,
    toMinute: minute,
    lane: laneNumber,
    minParty: partySize,
    maxParty: partySize,
    format: z.enum(formatIds),
    /** A range of scores finds complete games only. */
    minScore: score,
    maxScore: score,
    /** The deleted lines, in place of the others. */
    deleted: z.boolean(),
  })
  .partial()

export type HistoryFilter = z.output<typeof historyFilter>

/** A condition on the table `lines`, and the values of its `@name` parameters. */
export interface Condition {
  readonly where: string
  readonly parameters: Readonly<Record<string, SqlValue>>
}

const publishedLine =
  '(lines.importId IS NULL OR lines.importId NOT IN (SELECT id FROM imports WHERE NOT published))'

export const partySizeFits = (visitId: string): string =>
  `(SELECT count(DISTINCT bowlerNo) FROM lines AS party WHERE party.visitId = ${visitId})
   BETWEEN @minParty AND @maxParty`

export const sheetNumberIn = (text = ''): number | null =>
  Number(/^(?:sheet ?|#|no\.? ?)?(\d{1,12})$/i.exec(text)?.[1]) || null

interface Reading {
  /** Also the empty rows of paper sheets that wait to be typed up. */
  readonly withBlankSheets?: boolean
  /** Looks up each line's name, rather than finding all matching names first. Quicker for a few lines. */
  readonly isShort?: boolean
}

/**
 * The filter as SQL: `SELECT … FROM lines WHERE ${where}`. An empty one gives the view `visibleLines`.
 * Users' text is only ever a parameter.
 */
export function filterSql(filter: HistoryFilter, { withBlankSheets, isShort }: Reading = {}): Condition {
  const { text, bowler, deleted, ...exact } = filter
  const { fromMinute = 0, toMinute = minutesPerDay - 1, minParty = 1, maxParty = 999 } = filter
  const has = (...keys: (keyof HistoryFilter)[]): boolean => keys.some((key) => filter[key] !== undefined)
  const named = (column: string, part: string): string =>
    isShort
      ? `instr((SELECT folded FROM names WHERE id = ${column}), ${part})`
      : `${column} IN (SELECT id FROM names WHERE instr(folded, ${part}))`
  const ofParty = isShort
    ? `(SELECT ${named('partyNameId', '@text')} FROM visits WHERE id = lines.visitId)`
    : `lines.visitId IN (SELECT id FROM visits WHERE ${named('partyNameId', '@text')})`

  const conditions = [
    `lines.hidden = ${deleted ? 1 : 0}`,
    withBlankSheets ? "(lines.state <> 'blank' OR lines.source = 'paper')" : "lines.state <> 'blank'",
    publishedLine,
    has('regularId') && 'lines.regularId = @regularId',
    has('from') && 'lines.businessDay >= @from',
    has('to') && 'lines.businessDay <= @to',
    has('lane') && 'lines.lane = @lane',
    has('format') && 'lines.format = @format',
    has('minScore', 'maxScore') && "lines.state = 'complete'",
    // A plus sign keeps a range off its column's index, which would give the lines out of order.
    has('minScore') && '+lines.total >= @minScore',
    has('maxScore') && '+lines.total <= @maxScore',
    has('fromMinute', 'toMinute') &&
      `(+lines.minuteOfDay >= @fromMinute ${fromMinute > toMinute ? 'OR' : 'AND'} +lines.minuteOfDay <= @toMinute)`,
    bowler && named('lines.nameId', '@bowler'),
    text && `(${named('lines.nameId', '@text')} OR ${ofParty} OR lines.visitId = @sheet)`,
    has('minParty', 'maxParty') && partySizeFits('lines.visitId'),
  ]
  return {
    where: conditions.filter(Boolean).join(' AND '),
    parameters: {
      ...exact,
      fromMinute,
      toMinute,
      minParty,
      maxParty,
      text: fold(text ?? ''),
      bowler: fold(bowler ?? ''),
      sheet: sheetNumberIn(text),
    },
  }
}
