import type { TimeLeft } from '../../../main/features/billing'
import type { Tile } from '../../../main/features/floor'
import type { PlaySummary } from '../../../main/features/lanes'
import { briefTime, minuteMs } from '../../../shared/time'
import { ordinal } from '../../../shared/wording'
import { centre } from '../../centre.svelte'
import { money } from '../billing/till.svelte'
import { partyName } from './party-name'

export interface TileText {
  readonly tone: 'free' | 'busy' | 'league' | 'finished' | 'out' | 'booked' | 'ending' | 'overdue'
  readonly title: string
  readonly status: string
  readonly detail: string
  /** The detail calls for the attendant. */
  readonly isUrgent?: boolean
  /** The status in a few characters, for a house with too many lanes for whole tiles. */
  readonly brief: string
  readonly progress: number | null
}

export const partyTitle = ({ party, firstName }: PlaySummary): string => party ?? partyName(firstName)

export const gameTitle = ({ gameNumber, plannedGames }: PlaySummary): string =>
  `Game ${gameNumber}${plannedGames ? ` of ${plannedGames}` : ''}`

/** From this long before a booking, its lane is shown as kept for it. */
const keptMinutes = 30
const warningMinutes = 5

const minutesIn = (ms: number): number => Math.ceil(ms / minuteMs)

export const isKept = ({ play, booking, atMs }: Tile): boolean =>
  !play && booking !== null && minutesIn(booking.fromMs - atMs) <= keptMinutes

export function timeLeft({ leftMs }: TimeLeft): string {
  const minutes = minutesIn(leftMs)
  return minutes > 0 ? `${minutes} min left` : minutes < 0 ? `${-minutes} min over` : 'time is up'
}

const owing = ({ dueCents }: Tile): string =>
  dueCents === 0 ? '' : `${money(Math.abs(dueCents))} ${dueCents > 0 ? 'due' : 'to refund'}`

const people = (count: number): string => (count === 1 ? '1 person' : `${count} ppl`)

const parts = (...texts: (string | false | null)[]): string => texts.filter(Boolean).join(' · ')

function freeText(tile: Tile): TileText {
  const { booking, lastVisit, atMs } = tile
  const common = { progress: null, isUrgent: tile.dueCents !== 0 }
  if (booking && isKept(tile)) {
    const minutes = minutesIn(booking.fromMs - atMs)
    const when = minutes > 0 ? `in ${minutes} min` : minutes < 0 ? `${-minutes} min late` : 'due now'
    const brief = briefTime(centre, booking.fromMs)
    const detail = owing(tile)
      ? `last: ${owing(tile)}`
      : parts(booking.headCount !== null && people(booking.headCount), when)
    return { ...common, tone: 'booked', title: booking.name, status: `Booked ${brief}`, detail, brief }
  }
  const last = lastVisit && `last: ${owing(tile) || (lastVisit.party ?? `sheet ${lastVisit.id}`)}`
  const status = booking ? `Free until ${briefTime(centre, booking.fromMs)}` : 'Free'
  return {
    ...common,
    tone: 'free',
    title: '',
    status,
    detail: last ?? '',
    brief: owing(tile) ? 'due' : 'free',
  }
}

function playText(tile: Tile, play: PlaySummary): TileText {
  const { time, booking, isLeague } = tile
  const heads = people(play.headCount)
  const runsInto =
    booking &&
    !isLeague &&
    booking.fromMs < (time ?? play).endsAtMs &&
    `booked ${briefTime(centre, booking.fromMs)}`
  const isOnPaper = play.scoring === 'paper'
  const frame = `fr ${play.frameNumber ?? 1}`
  const going: TileText = {
    tone: isLeague ? 'league' : 'busy',
    title: partyTitle(play),
    status: play.isGameOver
      ? play.stillToBowl > 0
        ? `${play.stillToBowl} still to bowl`
        : `${gameTitle(play)} over`
      : isOnPaper
        ? `On paper · no. ${play.visitId}`
        : parts(gameTitle(play), frame),
    detail: heads,
    brief: play.isGameOver ? 'over' : isOnPaper ? 'paper' : frame,
    progress: time ? Math.min(1, 1 - time.leftMs / (time.minutes * minuteMs)) : play.progress,
  }
  if (play.headCount === 0 && isLeague) {
    return { ...going, status: 'Other lane of the pair', detail: '', brief: 'pair', progress: null }
  }
  const settling = { detail: parts(heads, owing(tile)), isUrgent: tile.dueCents !== 0 }
  if (time && time.leftMs <= 0) {
    const detail = owing(tile) ? settling.detail : parts(heads, minutesIn(time.leftMs) < 0 && timeLeft(time))
    return { ...going, ...settling, tone: 'overdue', status: 'Time is up', detail, brief: 'time up' }
  }
  if (time) {
    const minutes = minutesIn(time.leftMs)
    const ending = minutes <= warningMinutes && ({ tone: 'ending', isUrgent: true } as const)
    const brief = `${minutes} min`
    if (runsInto) return { ...going, ...ending, detail: parts(brief, runsInto), isUrgent: true, brief }
    return { ...going, ...ending, detail: parts(heads, timeLeft(time)), brief }
  }
  if (play.isFinished && play.stillToBowl > 0) return { ...going, ...settling }
  if (play.isFinished) return { ...going, ...settling, tone: 'finished', status: 'Finished', brief: 'done' }
  if (runsInto) return { ...going, detail: parts(heads, runsInto), isUrgent: true }
  const ends =
    play.endsAtMs <= tile.atMs
      ? 'ends soon'
      : `${play.plannedGames ? 'ends' : 'game to'} ~${briefTime(centre, play.endsAtMs)}`
  if (play.isGameOver) return going
  // A narrow tile has no room for both “1 person” and “game to ~7:30”.
  return { ...going, detail: parts((play.headCount > 1 || play.plannedGames !== null) && heads, ends) }
}

export function tileText(tile: Tile): TileText {
  const { play, outage } = tile
  if (outage === null) return play ? playText(tile, play) : freeText(tile)
  const title = play ? partyTitle(play) : ''
  return { tone: 'out', title, status: 'Out of service', detail: outage, brief: 'out', progress: null }
}

/** "3rd stop", from the month's third on. Before that it is blank. */
export const stopsText = ({ stopsThisMonth: count }: Tile): string =>
  count < 3 ? '' : `${ordinal(count)} stop`

/** "10 busy · 4 free · 1 booked · 1 out". */
export function houseSummary(tiles: readonly Tile[]): string {
  const working = tiles.filter(({ outage }) => outage === null)
  const busy = working.filter(({ play }) => play).length
  const booked = working.filter(isKept).length
  const out = tiles.length - working.length
  return parts(
    `${busy} busy`,
    `${working.length - busy - booked} free`,
    booked > 0 && `${booked} booked`,
    out > 0 && `${out} out`,
  )
}
