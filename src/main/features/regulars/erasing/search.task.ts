import type { RowChange, Store, Task } from '../../../store'
import { holdersIn } from './columns'
import { earlierNameIds, personOf, presentNameIds } from './person'
import { namesMentioning } from './places'

export interface Shortlist {
  readonly nameIds: readonly number[]
  /** By table, the rows that may mention them. No other row does. */
  readonly rowIds: Readonly<Record<string, readonly number[]>>
}

export interface Request {
  readonly regularId: number
  /** Whether to search what the journal remembers of typed text. */
  readonly inJournal: boolean
  /** By table, SQL for the rows that are worth listing. */
  readonly only: Readonly<Record<string, string>>
}

/** Reads every name and typed text in the history. */
export default function search(
  { regularId, inJournal, only }: Request,
  { store }: Pick<Task, 'store'>,
): Shortlist {
  const nameIds = [...new Set([...presentNameIds(store, regularId), ...earlierNameIds(store, regularId)])]
  const { mentions, standIn } = personOf(store, regularId, nameIds)
  const names = [...namesMentioning(store, mentions).keys()]
  const holders = holdersIn(store)
  const rowIds: Record<string, number[]> = { names, journal: [] }

  for (const { table, rowKey, nameColumns, textColumns } of holders) {
    if (rowKey !== 'rowid' || nameColumns.length + textColumns.length === 0) continue
    const rowsWith = (column: string, values: readonly unknown[]): number[] =>
      values.length === 0
        ? []
        : valuesOf(
            store,
            `SELECT rowid FROM ${table} WHERE ${column} IN (SELECT value FROM json_each(?)) AND ${only[table] ?? 1}`,
            values,
          )
    const mentioning = (column: string): string[] =>
      valuesOf<string>(store, `SELECT DISTINCT ${column} FROM ${table} WHERE ${column} <> ''`).filter(
        mentions.mayBeIn,
      )
    rowIds[table] = [
      ...nameColumns.flatMap((column) => rowsWith(column, names)),
      ...textColumns.flatMap((column) => rowsWith(column, mentioning(column))),
    ]
  }

  const typed = new Map(holders.map(({ table, textColumns }) => [table, textColumns]))
  const remembersThem = ({ table, before, after }: RowChange): boolean =>
    (typed.get(table) ?? [])
      .flatMap((column) => [before?.[column], after?.[column]])
      .some((text) => typeof text === 'string' && mentions.without(text, standIn) !== text)
  const entries = store.db.prepare<[], { id: number; changes: string }>(
    "SELECT id, changes FROM journal WHERE kind <> 'ball'",
  )
  for (const { id, changes } of inJournal ? entries.iterate() : []) {
    if (mentions.mayBeIn(changes) && (JSON.parse(changes) as RowChange[]).some(remembersThem))
      rowIds.journal?.push(id)
  }
  return { nameIds, rowIds }
}

const valuesOf = <Value>(store: Store, sql: string, ...lists: (readonly unknown[])[]): Value[] =>
  store.db
    .prepare<string[], Value>(sql)
    .pluck()
    .all(...lists.map((list) => JSON.stringify(list)))
