export interface Box {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
}

type Size = Pick<Box, 'width' | 'height'>

const marginPx = 4
const stepPx = 16

const shared = (from: number, length: number, otherFrom: number, otherLength: number): number =>
  Math.max(0, Math.min(from + length, otherFrom + otherLength) - Math.max(from, otherFrom))

/** The area of `controls` that lies under a box. */
export const coveredBy = (box: Box, controls: readonly Box[]): number =>
  controls.reduce(
    (sum, { x, y, width, height }) =>
      sum + shared(box.x, box.width, x, width) * shared(box.y, box.height, y, height),
    0,
  )

function stops(room: number): number[] {
  const last = Math.max(marginPx, room - marginPx)
  return [
    ...Array.from({ length: Math.ceil((last - marginPx) / stepPx) }, (_, index) => marginPx + index * stepPx),
    last,
  ]
}

/** Where a box covers no control, or else the least: at the top if it can, then from the foot up, and near the middle. */
export function clearSpot({ width, height }: Size, view: Size, controls: readonly Box[]): Box {
  const middle = (view.width - width) / 2
  const xs = [middle, ...stops(view.width - width)].sort(
    (a, b) => Math.abs(a - middle) - Math.abs(b - middle),
  )
  let best = { box: { x: middle, y: marginPx, width, height }, covered: Infinity }
  for (const y of [marginPx, ...stops(view.height - height).reverse()]) {
    const level = controls.filter((control) => shared(y, height, control.y, control.height) > 0)
    for (const x of xs) {
      const box = { x, y, width, height }
      const covered = coveredBy(box, level)
      if (covered === 0) return box
      if (covered < best.covered) best = { box, covered }
    }
  }
  return best.box
}
