import { z } from 'zod'

const rectangle = z.object({ x: z.int(), y: z.int(), width: z.int().min(1), height: z.int().min(1) })
const placement = rectangle.extend({ maximized: z.boolean() })

type Rectangle = z.output<typeof rectangle>
export type Placement = z.output<typeof placement>

const overlap = (a: Rectangle, b: Rectangle): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y))

/** The saved placement, provided that it can be read and at least half of it is still on a display. */
export function usablePlacement(saved: unknown, workAreas: readonly Rectangle[]): Placement | undefined {
  const { data } = placement.safeParse(saved)
  if (!data) return undefined
  const visible = workAreas.reduce((sum, area) => sum + overlap(data, area), 0)
  return visible * 2 >= data.width * data.height ? data : undefined
}
