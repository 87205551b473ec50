import type { LineView, Place } from '../../../main/features/lanes'

export type Arrow = 'ArrowLeft' | 'ArrowRight' | 'ArrowUp' | 'ArrowDown'

export const isArrow = (key: string): key is Arrow => /^Arrow(Left|Right|Up|Down)$/.test(key)

export function isSamePlace(a: Place | null, b: Place | null): boolean {
  return a?.lineId === b?.lineId && a?.frame === b?.frame && a?.position === b?.position
}

/** The boxes of a row that a key could fill or replace, left to right. */
export function placesIn(line: LineView): Place[] {
  return line.frames.flatMap(({ boxes, state }, frame) =>
    state === 'given'
      ? []
      : boxes.flatMap((box) => (box ? { lineId: line.id, frame, position: box.position } : [])),
  )
}

/** Where an arrow key leads. The cursor stops at the ends of a row and of the sheet. */
export function moveCursor(lines: readonly LineView[], from: Place, arrow: Arrow): Place {
  const step = arrow === 'ArrowLeft' || arrow === 'ArrowUp' ? -1 : 1
  const row = lines.findIndex(({ id }) => id === from.lineId)
  const isAlongRow = arrow === 'ArrowLeft' || arrow === 'ArrowRight'
  const line = lines[isAlongRow ? row : row + step]
  const places = line ? placesIn(line) : []
  if (isAlongRow) return places[places.findIndex((place) => isSamePlace(place, from)) + step] ?? from
  const order = ({ frame, position }: Place): number => frame * 3 + position
  return places.findLast((place) => order(place) <= order(from)) ?? from
}
