import { formats, type FormatId } from '../../../scoring'
import type { Changes, Store } from '../../../store'
import { addOrder, refuseAsOwn, type BakerBowler } from '../baker/order'
import { nameId } from './names'
import { linesTable, scoreColumns, type LineRow } from './rows'

/** Whose a line is. A regular's games carry their name. */
export interface Owner {
  readonly name: string
  readonly regularId: number | null
}

type Standing = Partial<Pick<LineRow, 'position' | 'presence' | 'handicap' | 'bowlerNo' | 'lane'>>

const latestLines = 60

/** What other features may do to a line. Each is part of the caller's action, and is undone with it. */
export function createLineChanges(store: Store) {
  return {
    giveTo(action: Changes, lineId: number, { name, regularId }: Owner): void {
      const isShared = store.get('SELECT 1 FROM lines WHERE id = ? AND bakerId IS NOT NULL', lineId)
      if (isShared && regularId !== null) refuseAsOwn()
      action.update(linesTable, lineId, { nameId: nameId(store, name), regularId })
    },

    /**
     * Puts a regular's new name on their games. The action has the latest, which may be on show, and one under each
     * name that they have had, for erasing to find. The rest are written in bulk, since a renaming is never undone.
     */
    renameRegular(action: Changes, { name, regularId }: Owner): void {
      const newNameId = nameId(store, name)
      const noted = store.all<{ id: number }>(
        `SELECT id FROM (SELECT id FROM lines WHERE regularId = @regularId ORDER BY businessDay DESC LIMIT ${latestLines})
         UNION SELECT max(id) FROM lines WHERE regularId = @regularId GROUP BY +nameId`,
        { regularId },
      )
      for (const { id } of noted) action.update(linesTable, id, { nameId: newNameId })
      store.run(
        'UPDATE lines SET nameId = ? WHERE regularId = ? AND nameId <> ?',
        newNameId,
        regularId,
        newNameId,
      )
    },

    /** Says who shares a Baker line, and in what order. */
    setBakerOrder: (action: Changes, lineId: number, bowlers: readonly BakerBowler[]): void =>
      action.update(linesTable, lineId, { bakerId: addOrder(store, action, bowlers), regularId: null }),

    /** Where the bowler stands on the sheet. None of it touches a ball. */
    arrange(
      action: Changes,
      lineId: number,
      { position, presence, handicap, bowlerNo, lane }: Standing,
    ): void {
      action.update(linesTable, lineId, { position, presence, handicap, bowlerNo, lane })
    },

    /** A deleted line is only hidden, so it can always be restored. */
    setDeleted: (action: Changes, lineId: number, isDeleted: boolean): void =>
      action.update(linesTable, lineId, { hidden: Number(isDeleted) }),

    /** Takes a bowler off the sheet. A line that has a score is kept, as deleted. */
    withdraw(action: Changes, { id, state }: Pick<LineRow, 'id' | 'state'>): void {
      if (state === 'blank') action.remove(linesTable, id)
      else action.update(linesTable, id, { hidden: 1, presence: 'left' })
    },

    /** Puts a written total, or nothing, in place of whatever the line holds. */
    setTotal(
      action: Changes,
      { id, format }: { readonly id: number; readonly format: FormatId },
      total: number | null,
      isCorrection: boolean,
    ): void {
      action.update(linesTable, id, {
        ...scoreColumns(formats[format], [], total),
        hidden: 0,
        ...(total !== null && { source: 'paper' }),
        ...(isCorrection && { corrected: 1 }),
      })
    },

    /** Takes a regular's name off their games. It is written past the journal, which would keep the way back. */
    eraseRegular: (regularId: number, standInId: number): void =>
      void store.run('UPDATE lines SET nameId = ? WHERE regularId = ?', standInId, regularId),
  }
}
