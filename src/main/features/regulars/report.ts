import { z } from 'zod'
import { id } from '../../../shared/inputs'
import { formatIds, type FormatId } from '../../scoring'
import type { Store } from '../../store'
import { day } from '../history'
import { statisticsOf, type Statistics, type StatisticsLine } from './statistics'

export const reportRequest = z.object({
  regularId: id,
  /** By default, the one that they have bowled most. */
  format: z.enum(formatIds).optional(),
  from: day.optional(),
  to: day.optional(),
})

export type ReportRequest = z.output<typeof reportRequest>

export interface Report extends Statistics {
  readonly format: FormatId
  /** All that they have ever bowled, the commonest first. */
  readonly formats: readonly FormatId[]
  readonly firstDay: string | null
  readonly lastDay: string | null
  /** The last days on which they bowled, newest first. */
  readonly recent: readonly {
    readonly day: string
    readonly visitId: number | null
    readonly games: readonly Pick<StatisticsLine, 'id' | 'total' | 'state'>[]
  }[]
}

const mostRecent = 8

/** One regular's statistics for one format and period. */
export function reportOn(store: Store, request: ReportRequest, usualFormat: FormatId): Report {
  const { regularId, from = '0000', to = '9999' } = request
  const bowled = store
    .all<{ format: FormatId }>(
      'SELECT format FROM visibleLines WHERE regularId = ? GROUP BY +format ORDER BY count(*) DESC, format',
      regularId,
    )
    .map(({ format }) => format)
  const format = request.format ?? bowled[0] ?? usualFormat
  const lines = store.all<StatisticsLine>(
    `SELECT id, businessDay, visitId, state, total, balls, firstBalls, firstBallPins, strikes, spareTries, spares,
       singlePinTries, singlePins, splitTries, splitsMade, clean
     FROM visibleLines WHERE regularId = ? AND +format = ? AND businessDay BETWEEN ? AND ?
     ORDER BY businessDay, visitId, id`,
    regularId,
    format,
    from,
    to,
  )
  const recent: {
    day: string
    visitId: number | null
    games: Report['recent'][number]['games'][number][]
  }[] = []
  for (const { id, total, state, businessDay, visitId } of lines.toReversed()) {
    const last = recent.at(-1)
    if (last?.day === businessDay && last.visitId === visitId) last.games.unshift({ id, total, state })
    else if (recent.length === mostRecent) break
    else recent.push({ day: businessDay, visitId, games: [{ id, total, state }] })
  }
  return {
    ...statisticsOf(format, lines),
    format,
    formats: bowled,
    firstDay: lines[0]?.businessDay ?? null,
    lastDay: lines.at(-1)?.businessDay ?? null,
    recent,
  }
}
