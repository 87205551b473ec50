import type { FreeLanes } from '../../../main/features/floor'
import { minuteMs } from '../../../shared/time'

/** The lanes in text such as `5`, `9-11` or `3, 4`; null if it is anything else. */
export function parseLanes(text: string): number[] | null {
  const lanes: number[] = []
  for (const part of text
    .replace(/\s*[-–]\s*/g, '-')
    .split(/[\s,]+/)
    .filter(Boolean)) {
    const [, from, to = from] = /^(\d{1,3})(?:-(\d{1,3}))?$/.exec(part) ?? []
    if (!from || Number(to) < Number(from)) return null
    for (let lane = Number(from); lane <= Number(to); lane++) lanes.push(lane)
  }
  return lanes.length > 0 ? lanes : null
}

/** As `parseLanes` reads them. */
export function laneList(lanes: readonly number[]): string {
  const isRun = lanes.length > 2 && lanes.every((lane, at) => lane === (lanes[0] ?? 0) + at)
  return isRun ? `${lanes[0]}-${lanes.at(-1)}` : lanes.join(', ')
}

/** The first and last of each run of neighbouring lanes. */
export function runsOf(lanes: readonly number[]): [first: number, last: number][] {
  const lasts = lanes.filter((lane) => !lanes.includes(lane + 1))
  return lanes
    .filter((lane) => !lanes.includes(lane - 1))
    .map((first, index) => [first, lasts[index] ?? first])
}

/** `3–5, 8`, which the lane fields read back. */
export const laneRuns = (lanes: readonly number[]): string =>
  runsOf(lanes)
    .map(([first, last]) => (first === last ? first : `${first}–${last}`))
    .join(', ')

export const lanesText = (lanes: readonly number[]): string =>
  lanes.length === 0 ? 'No lane' : `${lanes.length === 1 ? 'Lane' : 'Lanes'} ${laneRuns(lanes)}`

/** So many lanes side by side, from the left of a pair: free ones, or else unbooked ones, or else from lane 1. */
export function firstPairs({ free, doubtful }: Omit<FreeLanes, 'suggested'>, count: number): number[] {
  const from = (first: number): number[] => Array.from({ length: count }, (_, at) => first + at)
  const firstAmong = (lanes: readonly number[]): number | undefined =>
    lanes.find((lane) => lane % 2 === 1 && from(lane).every((each) => lanes.includes(each)))
  return from(firstAmong(free) ?? firstAmong([...free, ...doubtful]) ?? 1)
}

/** Says which lanes can be booked for a period. */
export const freeLanesText = ({ free, doubtful }: FreeLanes): string =>
  `Free then: ${laneRuns(free) || 'no lane'}` +
  (doubtful.length > 0 ? ` · unbooked, but in play or out of service: ${laneRuns(doubtful)}` : '')

/** One lane takes a party of up to twelve. A larger one is spread at six a lane. */
export const lanesNeeded = (headCount: number): number => (headCount <= 12 ? 1 : Math.ceil(headCount / 6))

/** How long one bowler's game keeps a lane, for warning of a booking that it may run into. */
export const usualGameMs = 10 * minuteMs

export const badLanes = { ok: false, message: 'Give a lane as 5, or several as 9-11 or 3, 4.' } as const
