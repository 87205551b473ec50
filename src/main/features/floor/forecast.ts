import { overlaps, type Span } from '../../../shared/time'

/** What is known of a lane in service for the rest of the day. */
export interface LaneOutlook {
  readonly lane: number
  readonly isBusy: boolean
  /** Now, or when its party should finish. */
  readonly freeAtMs: number
  readonly booked: readonly Span[]
}

export interface Need {
  readonly laneCount: number
  readonly lengthMs: number
}

export interface Start {
  readonly atMs: number
  readonly lanes: readonly number[]
}

const usualPerLane = 6

export const likelyLaneCount = (headCount: number): number => Math.ceil(headCount / usualPerLane)

/** The first `count` of these lanes that lie side by side, starting at `preferred` if they can. */
export function neighbours(lanes: readonly number[], count: number, preferred = 0): number[] | undefined {
  const runFrom = (first: number): number[] => Array.from({ length: count }, (_, step) => first + step)
  return [preferred, ...lanes].map(runFrom).find((run) => run.every((lane) => lanes.includes(lane)))
}

export const isClear = ({ booked }: LaneOutlook, span: Span): boolean =>
  !booked.some((booking) => overlaps(booking, span))

/** When each party of a queue should start, and where. Null for one that needs more lanes than there are. */
export function forecast(outlook: readonly LaneOutlook[], queue: readonly Need[]): (Start | null)[] {
  let lanes = outlook
  return queue.map(({ laneCount, lengthMs }) => {
    const moments = new Set(
      lanes.flatMap(({ freeAtMs, booked }) => [freeAtMs, ...booked.map(({ toMs }) => toMs)]),
    )
    for (const atMs of [...moments].sort((a, b) => a - b)) {
      const span = { fromMs: atMs, toMs: atMs + lengthMs }
      const clear = lanes.filter((one) => one.freeAtMs <= atMs && isClear(one, span)).map(({ lane }) => lane)
      if (clear.length < laneCount) continue
      const chosen = neighbours(clear, laneCount) ?? clear.slice(0, laneCount)
      lanes = lanes.map((one) =>
        chosen.includes(one.lane) ? { ...one, booked: [...one.booked, span] } : one,
      )
      return { atMs, lanes: chosen }
    }
    return null
  })
}
