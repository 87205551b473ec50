import { endOfBusinessDay } from '../../../shared/time'
import type { Services } from '../../ipc'
import type { TimeLeft } from '../billing'
import type { Booking } from '../bookings'
import type { PlaySummary, SquadOnLane } from '../lanes'
import type { FloorParts } from './parts'

export type TileBooking = Pick<
  Booking,
  'id' | 'kind' | 'name' | 'headCount' | 'lanes' | 'fromMs' | 'toMs' | 'minutes' | 'tournamentId'
>

export interface Tile {
  readonly lane: number
  readonly play: PlaySummary | null
  readonly isLeague: boolean
  /** The reason, which may be blank, while the lane is out of service. */
  readonly outage: string | null
  readonly stopsThisMonth: number
  /** Its party cannot be read from the history. The lane is shown as out of service until that is repaired. */
  readonly isUnreadable?: true
  /** On a free lane, the party that had it last. */
  readonly lastVisit: { readonly id: number; readonly party: string | null } | null
  readonly time: TimeLeft | null
  /** Who is expected next on this lane today. */
  readonly booking: TileBooking | null
  /** What a party owes once it has finished, or has left today. Zero until then. */
  readonly dueCents: number
  /** When this was worked out. */
  readonly atMs: number
}

/** A tile is made again after every ball, so it adds up a bill only once the bowling is over. */
export function createTiles(
  { clock, store }: Services,
  { settings, lanes, laneLog, bookings, billing, leagues }: FloorParts,
) {
  const isLeague = store.remembering(leagues.isLeagueVisit)

  /** What no ball changes, and the clock only by the day. */
  const onDay = store.remembering((today: string) => ({
    dayEndsMs: endOfBusinessDay(settings.get(), today),
    upkeepOf: store.remembering((lane: number) => ({
      outage: lanes.read.outage(lane)?.reason ?? null,
      stopsThisMonth: laneLog.stopsThisMonth(lane, today),
    })),
  }))

  function nextBooking(lane: number, dayEndsMs: number): TileBooking | null {
    const next = bookings.read.nextOn(lane, { fromMs: clock.now(), toMs: dayEndsMs })
    if (!next) return null
    const { id, kind, name, headCount, lanes, fromMs, toMs, minutes, tournamentId } = next
    return { id, kind, name, headCount, lanes, fromMs, toMs, minutes, tournamentId }
  }

  return function tile(lane: number, squad: SquadOnLane | null = lanes.read.findOnLane(lane)): Tile {
    const today = settings.today()
    const { dayEndsMs, upkeepOf } = onDay(today)
    const { outage, stopsThisMonth } = upkeepOf(lane)
    const last = squad ? undefined : lanes.read.lastVisitOn(lane)
    const play = squad && lanes.summary(squad)
    const time = squad && billing.timeLeft(squad)
    const isOver = time ? time.leftMs <= 0 : play?.isFinished
    const hasLeft = last?.businessDay === today && lanes.read.openStays(last.id).length === 0
    const settling = isOver ? squad?.visit : hasLeft ? last : undefined
    return {
      lane,
      play,
      isLeague: squad !== null && isLeague(squad.visit.id),
      outage,
      stopsThisMonth,
      lastVisit: last ? { id: last.id, party: last.party } : null,
      time,
      booking: nextBooking(lane, dayEndsMs),
      dueCents: (settling && billing.bill(settling.id)?.dueCents) ?? 0,
      atMs: clock.now(),
    }
  }
}
