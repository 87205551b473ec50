import type { ByHand, CardSide, Typed } from '../../../../main/features/leagues'

/** With no value, nothing is set by hand. */
export interface DraftByHand {
  value: number | null
  reason: string
}

const unset = (byHand: ByHand | null = null): DraftByHand => ({ value: null, reason: '', ...byHand })
const byHandOf = ({ value, reason }: DraftByHand): ByHand | null =>
  value === null ? null : { value, reason }

/** A row of the card while it is being typed. */
export interface DraftRow {
  position: number
  /** Null for a vacancy, and for a substitute who is not picked yet. */
  memberId: number | null
  boxes: string[]
  handicap: DraftByHand
}

export interface DraftSide {
  readonly teamId: number
  forfeit: boolean
  bowlsOn: boolean
  forfeitedGames: number[]
  points: DraftByHand
  baker: string[]
  rows: DraftRow[]
}

const notBowling = '-'

export const isAway = (box: string): boolean => /^[a-]$/i.test(box.trim())
export const scoreIn = (box: string): number | null => (/^\d{1,3}$/.test(box.trim()) ? Number(box) : null)

/** Undefined for text that means nothing. */
export function typedIn(box: string): Typed | undefined {
  if (box.trim() === '') return null
  return isAway(box) ? 'absent' : (scoreIn(box) ?? undefined)
}

export function draftOf(
  { rows, points, baker, ...side }: CardSide,
  teamSize: number,
  games: number,
): DraftSide {
  const positions = Array.from({ length: teamSize }, (_, index) => index + 1)
  return {
    ...side,
    points: unset(points),
    baker: baker.map((box) => `${box ?? ''}`),
    rows: positions.flatMap((position): DraftRow[] => {
      const sharing = rows.filter((row) => row.position === position)
      const away = sharing.length > 1 ? notBowling : 'A'
      if (sharing.length === 0)
        return [{ position, memberId: null, boxes: Array<string>(games).fill(''), handicap: unset() }]
      return sharing.map((row) => ({
        ...row,
        handicap: unset(row.handicap),
        boxes: row.games.map((box) => (box === 'absent' ? away : `${box ?? ''}`)),
      }))
    }),
  }
}

export function cardOf({ rows, points, baker, ...side }: DraftSide): CardSide {
  return {
    ...side,
    points: byHandOf(points),
    baker: baker.map((box) => typedIn(box) ?? null),
    rows: rows.flatMap(({ position, memberId, boxes, handicap }) =>
      memberId === null
        ? []
        : {
            position,
            memberId,
            handicap: byHandOf(handicap),
            games: boxes.map((box) => typedIn(box) ?? null),
          },
    ),
  }
}

/** Absent for every game that has no score; or, if they are already, here again. */
export function toggleAbsent(row: DraftRow): void {
  const mark = row.boxes.some((box) => box === '') ? 'A' : ''
  row.boxes = row.boxes.map((box) => (scoreIn(box) === null ? mark : box))
}

/** Picking someone from another row swaps the two, scores and all. Anyone else takes the row over. */
export function pick(side: DraftSide, row: DraftRow, memberId: number | null): void {
  const other = side.rows.find((each) => each !== row && memberId !== null && each.memberId === memberId)
  if (other) {
    ;[other.memberId, other.boxes, row.boxes] = [row.memberId, row.boxes, other.boxes]
    ;[other.handicap, row.handicap] = [row.handicap, other.handicap]
  } else {
    row.handicap = unset()
    row.boxes = row.boxes.map((box) => (memberId === null || box.toUpperCase() === 'A' ? '' : box))
  }
  row.memberId = memberId
}

/** Adds a row for whoever bowls this place's remaining games. */
export function addRelief(side: DraftSide, row: DraftRow): void {
  const from = Math.max(1, row.boxes.findLastIndex((box) => scoreIn(box) !== null) + 1)
  const boxes = row.boxes.map((_, game) => (game < from ? notBowling : ''))
  row.boxes = row.boxes.map((box, game) => (game < from ? box : notBowling))
  side.rows.splice(side.rows.indexOf(row) + 1, 0, {
    position: row.position,
    memberId: null,
    boxes,
    handicap: unset(),
  })
}

/** Takes such a row away, and gives its games back. */
export function removeRelief(side: DraftSide, row: DraftRow): void {
  const index = side.rows.indexOf(row)
  const above = side.rows[index - 1]
  if (above)
    above.boxes = above.boxes.map((box, game) =>
      box === notBowling && !isAway(row.boxes[game] ?? '') ? '' : box,
    )
  side.rows.splice(index, 1)
}
