import { hourMs, minuteMs, minuteOfDay, type InZone, type Span } from '../../../shared/time'
import type { Store } from '../../store'
import { outside, spanOf } from '../billing'
import type { StayRow } from '../lanes'

/** How much of these spans fell in each hour of the clock, from midnight, in lane hours. */
function laneHoursByHour(centre: InZone, spans: readonly Span[]): number[] {
  const byHour = Array<number>(24).fill(0)
  for (const { fromMs, toMs } of spans) {
    for (let atMs = fromMs; atMs < toMs;) {
      const minute = minuteOfDay(centre, atMs)
      const hour = Math.floor(minute / 60)
      const intoHourMs = (minute % 60) * minuteMs + (atMs % minuteMs)
      const untilMs = Math.min(toMs, atMs - intoHourMs + hourMs)
      byHour[hour] = (byHour[hour] ?? 0) + (untilMs - atMs) / hourMs
      atMs = untilMs
    }
  }
  return byHour
}

export interface Play {
  readonly visits: number
  readonly games: number
  /** Lane hours in each hour of the clock, from midnight. */
  readonly byHour: readonly number[]
}

/** The bowling of the visits that began on a day. Lanes that are still open count up to `untilMs`. */
export function playOn(store: Store, centre: InZone, day: string, untilMs: number): Play {
  const { visits = 0, games = 0 } =
    store.get<Play>(
      `SELECT count(*) AS visits,
         coalesce(sum((SELECT count(*) FROM lines WHERE visitId = visits.id) - (
           SELECT count(*) FROM lines INDEXED BY linesNotBowled WHERE visitId = visits.id AND (state = 'blank' OR hidden)
         )), 0) AS games
       FROM visits WHERE businessDay = ?`,
      day,
    ) ?? {}
  const stays = store
    .all<Pick<StayRow, 'lane' | 'fromMs' | 'toMs'>>(
      `SELECT lane, fromMs, toMs FROM visits JOIN squads ON visitId = visits.id JOIN stays ON squadId = squads.id
       WHERE businessDay = ?`,
      day,
    )
    .map((stay) => ({ lane: stay.lane, ...spanOf(stay, untilMs) }))
  const outages = store.all<Span & { lane: number }>(
    `SELECT lane, fromMs, coalesce(toMs, @toMs) AS toMs FROM outages
     WHERE fromMs < @toMs AND coalesce(toMs, @toMs) > @fromMs ORDER BY fromMs`,
    {
      fromMs: stays.reduce((least, { fromMs }) => Math.min(least, fromMs), untilMs),
      toMs: stays.reduce((most, { toMs }) => Math.max(most, toMs), 0),
    },
  )
  const working = stays.flatMap((stay) =>
    outside(
      stay,
      outages.filter(
        ({ lane, fromMs, toMs }) => lane === stay.lane && fromMs < stay.toMs && toMs > stay.fromMs,
      ),
    ),
  )
  return { visits, games, byHour: laneHoursByHour(centre, working) }
}
