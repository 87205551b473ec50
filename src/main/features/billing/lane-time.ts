import { minuteMs, type Span } from '../../../shared/time'
import type { Store, Table } from '../../store'
import type { StayRow } from '../lanes'

interface TimerRow {
  id: number
  visitId: number
  minutes: number
}

export const timersTable: Table<TimerRow> = { name: 'timers' }

export const timerOf = (store: Store, visitId: number): TimerRow | undefined =>
  store.get<TimerRow>('SELECT * FROM timers WHERE visitId = ?', visitId)

/** A squad's time on working lanes, through every transfer. */
export interface LaneTime {
  readonly spans: readonly Span[]
  readonly usedMs: number
  /** Spent on a lane that was out of service. */
  readonly lostMs: number
  readonly isOpen: boolean
  /** When it left, or now. */
  readonly untilMs: number
}

/** The parts of a stay during which its lane was in service. */
export function workingSpans(store: Store, stay: StayRow, nowMs: number): Span[] {
  const endMs = stay.toMs ?? Math.max(stay.fromMs, nowMs)
  const outages = store.all<Span>(
    `SELECT fromMs, coalesce(toMs, @endMs) AS toMs FROM outages
     WHERE lane = @lane AND fromMs < @endMs AND coalesce(toMs, @endMs) > @fromMs ORDER BY fromMs`,
    { lane: stay.lane, fromMs: stay.fromMs, endMs },
  )
  const starts = [stay.fromMs, ...outages.map(({ toMs }) => toMs)]
  return starts
    .map((fromMs, index) => ({ fromMs, toMs: outages[index]?.fromMs ?? endMs }))
    .filter(({ fromMs, toMs }) => toMs > fromMs)
}

const lengthOf = (spans: readonly Span[]): number =>
  spans.reduce((sum, { fromMs, toMs }) => sum + toMs - fromMs, 0)

export function laneTime(store: Store, squadId: number, nowMs: number): LaneTime {
  const stays = store.all<StayRow>('SELECT * FROM stays WHERE squadId = ? ORDER BY id', squadId)
  const held = stays.map(({ fromMs, toMs }) => ({ fromMs, toMs: toMs ?? Math.max(fromMs, nowMs) }))
  const spans = stays.flatMap((stay) => workingSpans(store, stay, nowMs))
  return {
    spans,
    usedMs: lengthOf(spans),
    lostMs: lengthOf(held) - lengthOf(spans),
    isOpen: stays.at(-1)?.toMs === null,
    untilMs: held.at(-1)?.toMs ?? nowMs,
  }
}

/** A stay of more than a week is a wrong clock's, and pricing each of its minutes would stop the desk. */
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

/** When each of the first `count` minutes on a working lane began, or will begin if nothing stops it. */
export function* minuteStarts({ spans, untilMs }: LaneTime, count: number): Generator<number> {
  let given = 0
  let carriedMs = 0
  for (const { fromMs, toMs } of [...spans, { fromMs: untilMs, toMs: Infinity }]) {
    let atMs = fromMs + carriedMs
    for (; atMs < toMs; atMs += minuteMs) {
      if (given++ === count) return
      yield atMs
    }
    carriedMs = atMs - toMs
  }
}
