import { sumOf } from '../../../../shared/lists'
import { minuteMs, type Span } from '../../../../shared/time'
import type { Store } from '../../../store'
import type { StayRow } from '../../lanes'

/** A squad's time on working lanes, through every transfer. */
export interface LaneTime {
  readonly spans: readonly Span[]
  readonly usedMs: number
  /** Spent on a lane that was out of service. */
  readonly lostMs: number
  readonly isOpen: boolean
  readonly fromMs: number
}

/** The parts of a span that lie outside some outages, which are in order and all touch it. */
export function outside({ fromMs, toMs: endMs }: Span, outages: readonly Span[]): Span[] {
  const starts = [fromMs, ...outages.map(({ toMs }) => toMs)]
  return starts
    .map((fromMs, index) => ({ fromMs, toMs: outages[index]?.fromMs ?? endMs }))
    .filter(({ fromMs, toMs }) => toMs > fromMs)
}

export const spanOf = ({ fromMs, toMs }: Pick<StayRow, 'fromMs' | 'toMs'>, nowMs: number): Span => ({
  fromMs,
  toMs: toMs ?? Math.max(fromMs, nowMs),
})

/** The parts of a stay during which its lane was in service. */
function workingSpans(store: Store, stay: StayRow, nowMs: number): Span[] {
  const held = spanOf(stay, nowMs)
  const outages = store.all<Span>(
    `SELECT fromMs, coalesce(toMs, @toMs) AS toMs FROM outages
     WHERE lane = @lane AND fromMs < @toMs AND coalesce(toMs, @toMs) > @fromMs ORDER BY fromMs`,
    { lane: stay.lane, ...held },
  )
  return outside(held, outages)
}

const lengthOf = (spans: readonly Span[]): number => sumOf(spans, ({ fromMs, toMs }) => toMs - fromMs)

export function laneTime(store: Store, squadId: number, nowMs: number): LaneTime {
  const stays = store.all<StayRow>('SELECT * FROM stays WHERE squadId = ? ORDER BY id', squadId)
  const held = stays.map((stay) => spanOf(stay, nowMs))
  const spans = stays.flatMap((stay) => workingSpans(store, stay, nowMs))
  return {
    spans,
    usedMs: lengthOf(spans),
    lostMs: lengthOf(held) - lengthOf(spans),
    isOpen: stays.at(-1)?.toMs === null,
    fromMs: held[0]?.fromMs ?? nowMs,
  }
}

/** A stay of more than a week is a wrong clock's. */
const mostMinutes = 7 * 24 * 60

/**
 * With no time bought, every minute begun is charged. Otherwise the time bought is, less whatever
 * an outage took that the party did not stay to make up.
 */
export function chargedMinutes({ usedMs, lostMs, isOpen }: LaneTime, boughtMinutes: number | null): number {
  if (boughtMinutes === null) return Math.min(mostMinutes, Math.ceil(usedMs / minuteMs))
  const unusedMs = Math.max(0, boughtMinutes * minuteMs - usedMs)
  return boughtMinutes - (isOpen ? 0 : Math.ceil(Math.min(unusedMs, lostMs) / minuteMs))
}

/**
 * The runs of minutes that are charged. Time that was bought is priced as it was sold, from the opening on,
 * so an outage cannot push it into a dearer rate.
 */
export function chargedRuns(
  time: LaneTime,
  boughtMinutes: number | null,
): { fromMs: number; minutes: number }[] {
  if (boughtMinutes !== null) return [{ fromMs: time.fromMs, minutes: chargedMinutes(time, boughtMinutes) }]
  let [carriedMs, left] = [0, chargedMinutes(time, null)]
  return time.spans.map((span) => {
    const fromMs = span.fromMs + carriedMs
    const minutes = Math.max(0, Math.min(left, Math.ceil((span.toMs - fromMs) / minuteMs)))
    left -= minutes
    carriedMs = fromMs + minutes * minuteMs - span.toMs
    return { fromMs, minutes }
  })
}
