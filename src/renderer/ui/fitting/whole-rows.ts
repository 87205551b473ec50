/** The height at which rows fill `roomPx` with none cut off. They give way by a tenth at most, and otherwise grow. */
export function wholeRowPx(roomPx: number, usualPx: number): number {
  const count = Math.floor(roomPx / (0.9 * usualPx))
  return count < 2 ? usualPx : roomPx / count
}

/** How many whole rows belong above one, for it to stand near the middle. It leaves the larger part below. */
export const rowsAbove = (roomPx: number, rowPx: number): number =>
  Math.max(0, Math.floor((Math.round(roomPx / rowPx) - 1) / 2))
