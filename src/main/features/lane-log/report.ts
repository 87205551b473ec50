import { sumOf } from '../../../shared/lists'
import { endOfBusinessDay, instantOf, startOfBusinessDay, type CentreClock } from '../../../shared/time'
import { decodeLine, framesPerLine } from '../../scoring'
import type { Store } from '../../store'
import { causeIds, causes, isFault, type Cause } from '../../../shared/stop-causes'
import { entriesOn, type LogEntry } from './entries'

export interface Period {
  readonly from: string
  readonly to: string
}

export interface ReportedEntry extends LogEntry {
  readonly causeName: string
  /** With its time out of service, so far. */
  readonly allDownMs: number
  readonly isStillOut: boolean
  /** Of the games begun since the lane's stop before. Null for the period's first stop, and for upkeep. */
  readonly framesSince: number | null
}

export interface StopFigures {
  readonly stops: number
  readonly downMs: number
  readonly frames: number
  /** Null with no stop. */
  readonly framesPerStop: number | null
}

export interface LaneReport extends Period {
  /** Null for them all. */
  readonly lane: number | null
  readonly lanes: readonly (StopFigures & { readonly lane: number; readonly usualCause: string | null })[]
  readonly total: StopFigures
  /** Commonest first. */
  readonly causes: readonly { readonly name: string; readonly count: number; readonly downMs: number }[]
  /** Newest first. */
  readonly entries: readonly ReportedEntry[]
}

const figures = (stops: number, downMs: number, frames: number): StopFigures => ({
  stops,
  downMs,
  frames,
  framesPerStop: stops > 0 ? Math.round(frames / stops) : null,
})

function byCause(entries: readonly ReportedEntry[]): LaneReport['causes'] {
  const of = (wanted: Cause): ReportedEntry[] => entries.filter(({ cause }) => cause === wanted)
  return causeIds
    .map((id) => ({
      name: causes[id],
      count: of(id).length,
      downMs: sumOf(of(id), (each) => each.allDownMs),
    }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
}

/** An imported game is left out, since the stops of its time were never logged. */
function gamesOn(store: Store, lane: number, { from, to }: Period) {
  return store
    .all<{ day: string; minute: number | null; whole: number; parts: string | null }>(
      `SELECT businessDay AS day, minuteOfDay AS minute, sum(state = 'complete') AS whole,
         group_concat(iif(state = 'complete', NULL, balls), char(10)) AS parts
       FROM lines INDEXED BY linesByLane WHERE lane = ? AND lane IS NOT NULL AND businessDay BETWEEN ? AND ?
         AND importId IS NULL AND NOT hidden AND state <> 'blank' GROUP BY businessDay, minuteOfDay`,
      lane,
      from,
      to,
    )
    .map(({ day, minute, whole, parts }) => {
      const begun = (parts?.split('\n') ?? []).flatMap(decodeLine).filter(({ balls }) => balls.length > 0)
      return { day, minute, frames: whole * framesPerLine + begun.length }
    })
}

export function reportOn(
  store: Store,
  centre: CentreClock & { readonly laneCount: number },
  lane: number | null,
  period: Period,
  nowMs: number,
): LaneReport {
  const [fromMs, toMs] = [startOfBusinessDay(centre, period.from), endOfBusinessDay(centre, period.to)]

  function ofLane(lane: number) {
    const games = gamesOn(store, lane, period)
    const logged = entriesOn(store, lane, fromMs, toMs)
    const faults = logged.filter(isFault)
    const begun = (faults.length > 1 ? games : []).map(({ day, minute, frames }) => ({
      atMs: instantOf(centre, day, minute ?? centre.cutOverHour * 60),
      frames,
    }))
    const entries = logged.map((entry): ReportedEntry => {
      const { cause, atMs, downMs, outFromMs, outToMs } = entry
      const before = faults[faults.indexOf(entry) - 1]
      const between = before && begun.filter((game) => game.atMs > before.atMs && game.atMs <= atMs)
      return {
        ...entry,
        causeName: causes[cause],
        allDownMs: downMs + (outFromMs === null ? 0 : Math.max(0, (outToMs ?? nowMs) - outFromMs)),
        isStillOut: outFromMs !== null && outToMs === null,
        framesSince: between ? sumOf(between, ({ frames }) => frames) : null,
      }
    })
    // By the clock, so that a lane which is out across two periods is down in each for its share.
    const outMs = store.get<{ ms: number }>(
      `SELECT total(max(0, min(coalesce(toMs, @nowMs), @toMs) - max(fromMs, @fromMs))) AS ms
       FROM outages WHERE lane = @lane`,
      { lane, fromMs, toMs, nowMs },
    )
    const downMs = sumOf(logged, (entry) => entry.downMs) + (outMs?.ms ?? 0)
    const frames = sumOf(games, (game) => game.frames)
    const usualCause = byCause(entries.filter(isFault))[0]?.name ?? null
    return { entries, row: { lane, usualCause, ...figures(faults.length, downMs, frames) } }
  }

  const wanted = lane ? [lane] : Array.from({ length: centre.laneCount }, (_, index) => index + 1)
  const all = wanted.map(ofLane)
  const lanes = all.map(({ row }) => row)
  const entries = all.flatMap((each) => each.entries.toReversed()).sort((a, b) => b.atMs - a.atMs)
  const totalOf = (figure: 'stops' | 'downMs' | 'frames'): number => sumOf(lanes, (row) => row[figure])
  return {
    ...period,
    lane,
    lanes,
    total: figures(totalOf('stops'), totalOf('downMs'), totalOf('frames')),
    causes: byCause(entries),
    entries,
  }
}
