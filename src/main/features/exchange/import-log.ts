import { setImmediate as nextTurn } from 'node:timers/promises'
import { refuse, systemCaller, type Caller, type Services } from '../../ipc'
import { actionKind, giveBackRoom, type ActionKind, type Table } from '../../store'
import { addImportedLines, removeImportedLines, type ImportedLines } from '../lanes'
import type { Eraser } from '../regulars'
import type { ImportCounts } from './choices'
import { addOrigin, type Origin } from './known/origins'
import { addRuns, handOver, toPassOn, toTakeBack, type Handover, type Run } from './known/runs'

export interface ImportRow extends ImportCounts {
  id: number
  fileName: string
  atMs: number
  state: 'writing' | 'published' | 'undone' | 'cleared'
}

export const importsTable: Table<ImportRow> = { name: 'imports' }

/** Lines to add, and by their places what the file said of those that are stored otherwise. */
export interface NewLines extends ImportedLines {
  readonly origins: ReadonlyMap<number, Origin>
}

const kindOf = (name: string): ActionKind => actionKind(name, { role: 'manager' })
const kinds = { publish: kindOf('import'), undo: kindOf('import-undone'), putBack: kindOf('import-put-back') }

/** Few enough lines that a ball keyed in meanwhile is not kept waiting. */
export const linesPerWrite = 120

/** The record of imports, and the batches in which their lines come and go. */
export function createImportLog({ store, journal, clock, write }: Services) {
  function setState(id: number, kind: ActionKind, patch: Partial<ImportRow>): void {
    journal.record(kind, (action) => {
      action.update(importsTable, id, patch)
      action.describe({ detail: { importId: id } })
    })
  }

  const stateOf = (id: number): ImportRow['state'] | undefined =>
    store.get<ImportRow>('SELECT state FROM imports WHERE id = ?', id)?.state

  /** Removes some of the import's lines, and returns whether there may be more. */
  function clearSome(id: number): boolean {
    if (removeImportedLines(store, id, linesPerWrite) > 0) return true
    store.run("DELETE FROM imports WHERE id = ? AND state = 'writing'", id)
    return false
  }

  /** Lines move only between imports that are both in sight or both out of it, so stopping midway changes nothing. */
  async function handOverAll(batches: Iterable<Handover[]>): Promise<number> {
    let count = 0
    for (const batch of batches) {
      await nextTurn()
      count += write(systemCaller, () => handOver(store, batch))
    }
    return count
  }

  /** A file of someone's scores may have been named after them. */
  const erase: Eraser = {
    table: importsTable,
    label: 'Imported file',
    rowsOf: (regularId) =>
      store
        .all<ImportRow>(
          'SELECT DISTINCT importId AS id FROM lines WHERE regularId = ? AND importId',
          regularId,
        )
        .map(({ id }) => id),
    clear: (id) => void store.run("UPDATE imports SET fileName = '' WHERE id = ?", id),
  }

  return {
    erase,

    list: (): ImportRow[] =>
      store.all<ImportRow>(
        `SELECT id, fileName, atMs, state, imported, duplicates, rejected FROM imports
         WHERE state <> 'writing' ORDER BY id DESC`,
      ),

    /** Starts an import that nobody can see yet. */
    begin: (fileName: string): number =>
      write(systemCaller, () =>
        Number(
          store.run('INSERT INTO imports (fileName, atMs) VALUES (?, ?)', fileName, clock.now())
            .lastInsertRowid,
        ),
      ),

    add: (id: number, lines: NewLines): void =>
      write(systemCaller, () => {
        const firstId = addImportedLines(store, id, lines)
        for (const [at, origin] of lines.origins) addOrigin(store, firstId + at, origin)
      }),

    /** `found` are the lines of other imports that its file holds too. */
    publish(caller: Caller, id: number, counts: ImportCounts, found: readonly Run[]): void {
      write(caller, () => {
        // Put back after this, an undone import could bring in the same games a second time.
        store.run("UPDATE imports SET state = 'cleared' WHERE state = 'undone'")
        addRuns(store, id, found)
        setState(id, kinds.publish, { ...counts, state: 'published' })
      })
    },

    /** Answers with how many of its games stay, because another import's file holds them too. */
    async undo(caller: Caller, id: number): Promise<number> {
      if (stateOf(id) !== 'published') refuse('not-imported', 'That import has been undone already.')
      const kept = await handOverAll(toPassOn(store, id))
      write(caller, () => setState(id, kinds.undo, { state: 'undone' }))
      return kept
    },

    async putBack(caller: Caller, id: number): Promise<void> {
      if (stateOf(id) !== 'undone')
        refuse('not-undone', 'That import can no longer be put back. Import its file again.')
      await handOverAll(toTakeBack(store, id))
      write(caller, () => setState(id, kinds.putBack, { state: 'published' }))
    },

    /** Removes, a batch at a time, the lines of imports that were cut short or cleared. None may be under way. */
    async sweep(): Promise<void> {
      const leftovers = store.all<{ id: number }>(
        `SELECT id FROM imports
         WHERE state = 'writing' OR (state = 'cleared' AND EXISTS (SELECT 1 FROM lines WHERE importId = imports.id))`,
      )
      for (const { id } of leftovers) {
        do await nextTurn()
        while (store.db.open && write(systemCaller, () => clearSome(id)))
      }
      if (leftovers.length > 0) await giveBackRoom(store.db)
    },
  }
}
