import type { Span } from '../../../shared/time'
import { isClear, neighbours, type LaneOutlook } from './forecast'

/**
 * Lanes for a new party, from those that are free and stay so for `span`: neighbours if there are
 * enough side by side, starting at `preferred` when they can. Failing that, the free lanes whose
 * bookings are furthest off. Fewer than `count` come back when the house is too full.
 */
export function suggestLanes(
  outlook: readonly LaneOutlook[],
  count: number,
  span: Span,
  preferred: number,
): number[] {
  const free = outlook.filter(({ isBusy }) => !isBusy)
  const clear = free.filter((one) => isClear(one, span)).map(({ lane }) => lane)
  const bookedFrom = ({ booked }: LaneOutlook): number =>
    Math.min(span.toMs, ...booked.map(({ fromMs }) => fromMs))
  return (
    neighbours(clear, count, preferred) ??
    free
      .toSorted((a, b) => bookedFrom(b) - bookedFrom(a))
      .slice(0, count)
      .map(({ lane }) => lane)
      .sort((a, b) => a - b)
  )
}

/** Shares a list over lanes in order, as evenly as it goes, with the larger groups first. */
export function spread<Item>(items: readonly Item[], laneCount: number): Item[][] {
  const start = (index: number): number =>
    index * Math.floor(items.length / laneCount) + Math.min(index, items.length % laneCount)
  return Array.from({ length: laneCount }, (_, index) => items.slice(start(index), start(index + 1)))
}
