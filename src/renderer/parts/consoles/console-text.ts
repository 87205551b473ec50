import type { SelfScoring, WaitingCall } from '../../../main/features/consoles'
import type { Tile } from '../../../main/features/floor'
import { minuteMs } from '../../../shared/time'
import { counted } from '../../../shared/wording'
import { reasonText } from './reasons'

/** A phone that is locked between turns is silent for a minute or two, and that is no trouble. */
const silentMinutes = 3
const idleMinutes = 6

export const callText = ({ reason, names }: WaitingCall): string =>
  names.length > 1 ? `${names.length} more bowlers` : reasonText[reason]

/** Why the attendant might walk over, short of a call. */
export function troubleOn(own: SelfScoring, { play, outage }: Tile, nowMs: number): string | null {
  if (own.isLocked || outage !== null || play?.scoring !== 'live' || play.isGameOver) return null
  const minutesSince = (atMs: number): number => Math.floor((nowMs - atMs) / minuteMs)
  const idle = minutesSince(own.activeAtMs)
  const silent = own.silentSinceMs === null ? 0 : minutesSince(own.silentSinceMs)
  if (Math.min(silent, idle) >= silentMinutes) return `Silent for ${silent} min`
  return idle >= idleMinutes ? `No ball for ${idle} min` : null
}

export interface ConsoleNews {
  readonly kind: 'call' | 'trouble' | 'locked' | 'scoring'
  readonly text: string
}

/** A fault stays on the lane that has it. Any other call goes with the party. */
const laneOfCall = ({ reason, fromLane }: WaitingCall, partyLane: number): number =>
  reason === 'pins' || reason === 'ball' ? fromLane : partyLane

/** The one thing that a tile says about consoles, given every lane that scores itself. */
export function newsOf(all: readonly SelfScoring[], tile: Tile, nowMs: number): ConsoleNews | null {
  const [first] = all.flatMap(({ lane, calls }) =>
    calls.filter((call) => laneOfCall(call, lane) === tile.lane),
  )
  if (first) return { kind: 'call', text: callText(first) }
  const own = tile.play && all.find(({ lane }) => lane === tile.lane)
  if (!own) return null
  const trouble = troubleOn(own, tile, nowMs)
  if (trouble) return { kind: 'trouble', text: trouble }
  return own.isLocked
    ? { kind: 'locked', text: 'Console locked' }
    : { kind: 'scoring', text: 'Scores itself' }
}

export const connectedText = (own: SelfScoring | undefined): string =>
  own?.deviceCount ? `${counted(own.deviceCount, 'device')} connected` : 'No device is connected'
