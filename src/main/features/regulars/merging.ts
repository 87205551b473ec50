import { z } from 'zod'
import { id } from '../../../shared/inputs'
import { attendant, command, refuse, type Services } from '../../ipc'
import { isConstraint, type Action, type JournalEntry, type RowChange, type SqlValue } from '../../store'
import type { Lanes } from '../lanes'
import { regularsTable, type Directory, type RegularRow } from './directory'
import { kinds } from './kinds'
import { inWords, referencesTo, type Reference } from './references'

export const regularSubject = (regularId: number): string => `regular:${regularId}`

/** Joins two profiles of one person. A merge stands on the undo stack of the one that is kept. */
export function createMerging({ store, journal }: Services, { lines }: Lanes, regulars: Directory) {
  const lastMerge = (regularId: number): JournalEntry | undefined =>
    journal.next([regularSubject(regularId)], 'undo')

  /** Follows a foreign key into its owner's table, as the schema's own cascade would if undo could reverse that. */
  function repoint(action: Action, { table, column, hasId }: Reference, fromId: number, toId: number): void {
    const rows = store.all<{ id: number }>(
      `SELECT ${hasId ? 'id' : '0'} FROM ${table} WHERE ${column} = ?`,
      fromId,
    )
    if (rows.length > 0 && !hasId) {
      refuse(
        'cannot-merge',
        `${regulars.nameOf(fromId)} is among the ${inWords(table)}, which cannot be merged.`,
      )
    }
    try {
      for (const row of rows) action.update<{ id: number }>({ name: table }, row.id, { [column]: toId })
    } catch (error) {
      if (!isConstraint(error)) throw error
      refuse(
        'cannot-merge',
        `Both are among the ${inWords(table)}, where one person cannot be twice. Take one out first.`,
      )
    }
  }

  const gameTogether = (keepId: number, duplicateId: number): { visitId: number } | undefined =>
    store.get<{ visitId: number }>(
      `SELECT own.visitId FROM lines AS own CROSS JOIN lines AS other ON other.gameId = own.gameId
       WHERE own.regularId = ? AND +other.regularId = ?`,
      duplicateId,
      keepId,
    )

  function requireOnePerson(keepId: number, duplicateId: number): void {
    const together = gameTogether(keepId, duplicateId)
    if (together) {
      refuse(
        'two-people',
        `They bowled in the same game on sheet ${together.visitId}, so they are two people.`,
      )
    }
  }

  /**
   * The parts of a merge that still hold. A game may have gone with its import since, or been given to
   * someone else, and those that are left may have been renamed. None of that may bar the way back.
   */
  function stillInForce({ changes, detail }: JournalEntry): RowChange[] {
    const nameId = store.get<RegularRow>(
      'SELECT * FROM regulars WHERE id = ?',
      detail.duplicateId ?? null,
    )?.nameId
    return changes.flatMap((change) => {
      const { table, id, before, after } = change
      const columns = table === 'lines' ? 'regularId, nameId' : '*'
      const row = store.get<Record<string, SqlValue>>(`SELECT ${columns} FROM ${table} WHERE id = ?`, id)
      const moved = Object.entries(after ?? {}).filter(([column]) => column !== 'nameId')
      if (!row || moved.some(([column, value]) => row[column] !== value)) return []
      if (table !== 'lines' || !nameId) return change
      return { ...change, before: { ...before, nameId }, after: { ...after, nameId: row.nameId ?? null } }
    })
  }

  return {
    /** Who would come back if this regular's last merge were undone. */
    lastMerged(regularId: number): string | null {
      const entry = lastMerge(regularId)
      return entry ? regulars.nameOf(Number(entry.detail.duplicateId)) : null
    },

    calls: {
      merge: command({
        input: z.object({ keepId: id, duplicateId: id }),
        access: attendant,
        *prepare({ keepId, duplicateId }) {
          gameTogether(keepId, duplicateId)
          yield* regulars.fetchingGames(duplicateId)
        },
        run({ keepId, duplicateId }) {
          if (keepId === duplicateId) refuse('same-regular', 'Choose two different regulars.')
          const kept = { name: regulars.get(keepId).name, regularId: keepId }
          regulars.get(duplicateId)
          requireOnePerson(keepId, duplicateId)
          journal.record(kinds.merge, (action) => {
            for (const lineId of regulars.lineIdsOf(duplicateId)) lines.giveTo(action, lineId, kept)
            for (const reference of referencesTo(store, 'regulars'))
              repoint(action, reference, duplicateId, keepId)
            action.update(regularsTable, duplicateId, { status: 'merged', mergedIntoId: keepId })
            action.describe({ detail: { regularId: keepId, duplicateId } })
            action.touch(regularSubject(keepId))
          })
        },
      }),

      undoMerge: command({
        input: z.object({ regularId: id }),
        access: attendant,
        prepare: ({ regularId }) => regulars.fetchingGames(regularId),
        run({ regularId }) {
          const { name } = regulars.get(regularId)
          const entry =
            lastMerge(regularId) ?? refuse('nothing-to-undo', `Nobody has been merged into ${name}.`)
          const obstacle = journal.step({ ...entry, changes: stillInForce(entry) }, 'undo')
          if (obstacle) {
            const what = inWords('table' in obstacle ? obstacle.table : 'regulars')
            refuse('cannot-undo', `The merge cannot be undone: the ${what} have changed since.`)
          }
        },
      }),
    },
  }
}
