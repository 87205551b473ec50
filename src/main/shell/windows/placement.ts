import type { Rectangle } from 'electron'

export interface Placement extends Rectangle {
  readonly maximized: boolean
}

// By hand, since the window must not wait for a library of schemas to load.
function placementIn(saved: unknown): Placement | undefined {
  const { x, y, width, height, maximized } = (saved ?? {}) as Placement
  const isWhole = [x, y, width, height].every(Number.isSafeInteger) && typeof maximized === 'boolean'
  return isWhole && width > 0 && height > 0 ? { x, y, width, height, maximized } : undefined
}

const overlap = (a: Rectangle, b: Rectangle): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y))

/** The saved placement, provided that it can be read and at least half of it is still on a display. */
export function usablePlacement(saved: unknown, workAreas: readonly Rectangle[]): Placement | undefined {
  const placement = placementIn(saved)
  if (!placement) return undefined
  const visible = workAreas.reduce((sum, area) => sum + overlap(placement, area), 0)
  return visible * 2 >= placement.width * placement.height ? placement : undefined
}
