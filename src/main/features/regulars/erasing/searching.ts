import { setImmediate as nextTurn } from 'node:timers/promises'
import { pauseCall } from '../../../ipc'
import { runTask, type Store } from '../../../store'
import { holdersIn } from './columns'
import { isNaming, personOf, presentNameIds, type Person } from './person'
import type { Among } from './places'
import search, { type Request, type Shortlist } from './search.task'

/** A history with no more lines and entries than this is searched on the main thread. */
const mostRowsAtOnce = 2000

/**
 * Finds the few rows that may mention a person, without holding up the lanes. A worker reads the whole history as it was
 * at one moment, and temporary triggers note each row that is written from then on, so that together they miss none.
 */
export function createSearching(store: Store) {
  let searchCount = 0

  function setTriggers(areOn: boolean): void {
    const searched = holdersIn(store).filter(({ rowKey }) => rowKey === 'rowid')
    for (const { table, nameColumns, textColumns } of searched) {
      if (nameColumns.length + textColumns.length === 0 && table !== 'names' && table !== 'journal') continue
      for (const [name, change] of Object.entries({ added: 'INSERT', changed: 'UPDATE' })) {
        store.db.exec(
          areOn
            ? `CREATE TEMP TRIGGER ${name}_${table} AFTER ${change} ON main.${table}
               BEGIN INSERT INTO writtenRows VALUES ('${table}', new.rowid); END`
            : `DROP TRIGGER ${name}_${table}`,
        )
      }
    }
  }

  function begin(): number {
    store.db.exec('CREATE TEMP TABLE IF NOT EXISTS writtenRows (holder TEXT, id INTEGER)')
    if (searchCount === 0) store.snapshot(() => setTriggers(true))
    searchCount++
    return store.get<{ last: number | null }>('SELECT max(rowid) AS last FROM writtenRows')?.last ?? 0
  }

  function end(): void {
    if (--searchCount > 0 || !store.db.open) return
    store.snapshot(() => setTriggers(false))
    store.db.exec('DELETE FROM writtenRows')
  }

  /** Whether they may have had a name that the search did not look for. */
  const isOutdated = (regularId: number, { nameIds }: Shortlist, since: number): boolean =>
    presentNameIds(store, regularId).some((id) => !nameIds.includes(id)) ||
    !!store.get(
      `SELECT 1 FROM writtenRows CROSS JOIN journal USING (id)
       WHERE writtenRows.rowid > ? AND holder = 'journal' AND ${isNaming}`,
      since,
    )

  /** The rows that the worker found, and those written since, up to now. */
  function amongWritten({ rowIds }: Shortlist, since: number): Among {
    const written = new Map(
      store
        .all<{ holder: string; ids: string }>(
          'SELECT holder, json_group_array(DISTINCT id) AS ids FROM writtenRows WHERE rowid > ? GROUP BY holder',
          since,
        )
        .map(({ holder, ids }) => [holder, JSON.parse(ids) as number[]]),
    )
    return (table) => rowIds[table]?.concat(written.get(table) ?? [])
  }

  const pause = (): Promise<void> => pauseCall(() => store.db.open)

  /**
   * Nothing comes between the end of the search and `use`. In a long history `rehearse` has a turn before that, to read
   * what `use` will, which then finds its statements compiled and its pages in memory.
   */
  return async function searching<Result>(
    request: Request,
    use: (person: Person, among: Among) => Result,
    rehearse?: (person: Person, among: Among) => unknown,
  ): Promise<Result> {
    const { regularId } = request
    const size = store.get<{ rows: number }>(
      'SELECT coalesce((SELECT max(id) FROM lines), 0) + coalesce((SELECT max(id) FROM journal), 0) AS rows',
    )
    if ((size?.rows ?? 0) <= mostRowsAtOnce) {
      const { nameIds, rowIds } = search(request, { store })
      return use(personOf(store, regularId, nameIds), (table) => rowIds[table])
    }
    const since = begin()
    try {
      const found = await runTask<typeof search>('regulars/erasing/search', request, { store })
      const person = (): Person => personOf(store, regularId, found.nameIds)
      await pause()
      store.snapshot(
        () => isOutdated(regularId, found, since) || rehearse?.(person(), amongWritten(found, since)),
      )
      await pause()
      if (isOutdated(regularId, found, since)) return await searching(request, use, rehearse)
      return use(person(), amongWritten(found, since))
    } finally {
      await nextTurn()
      end()
    }
  }
}
