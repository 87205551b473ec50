import type { Store } from '../../../store'
import type { Eraser } from '../../regulars'

/** What a file said of a game, where the history says something else. The schema records later changes itself. */
export interface Origin {
  /** Null for a bowler who has been erased. */
  readonly name: string | null
  readonly businessDay: string
  readonly balls: string
  readonly total: number
}

export const addOrigin = (store: Store, lineId: number, { name, businessDay, balls, total }: Origin): void =>
  void store.run('INSERT INTO origins VALUES (?, ?, ?, ?, ?)', lineId, name, businessDay, balls, total)

/** The schema takes an erased person's name out of their own games' origins. Others are offered to be erased. */
export const originsEraser = (store: Store): Eraser => ({
  table: { name: 'origins' },
  label: 'A name as an imported file had it',
  groupBy: 'name',
  rowsOf: (regularId) =>
    store
      .all<{ id: number }>('SELECT id FROM lines JOIN origins ON lineId = id WHERE regularId = ?', regularId)
      .map(({ id }) => id),
})
