/**
 * Lanes for a new party, from those that are free: neighbours if there are enough side by side,
 * starting at `preferred` when they can. Fewer than `count` come back when the house is too full.
 */
export function suggestLanes(free: readonly number[], count: number, preferred: number): number[] {
  const runFrom = (first: number): number[] => Array.from({ length: count }, (_, step) => first + step)
  const run = [preferred, ...free].map(runFrom).find((lanes) => lanes.every((lane) => free.includes(lane)))
  return run ?? free.slice(0, count)
}

/** Shares a list over lanes in order, as evenly as it goes, with the larger groups first. */
export function spread<Item>(items: readonly Item[], laneCount: number): Item[][] {
  const start = (index: number): number =>
    index * Math.floor(items.length / laneCount) + Math.min(index, items.length % laneCount)
  return Array.from({ length: laneCount }, (_, index) => items.slice(start(index), start(index + 1)))
}
