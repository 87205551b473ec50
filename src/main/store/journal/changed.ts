import type { ChangedRow, Table } from './changes'

/** A table, or only some of the changes to it. A write in plain SQL is seen only by those who watch it all. */
export interface Watched<Row = unknown> extends Table<Row> {
  only?(change: ChangedRow): boolean
}

export const updatesOf = <Row>(table: Table<Row>, ...columns: (keyof Row & string)[]): Watched<Row> => ({
  ...table,
  only: ({ before, after }) => before !== null && after !== null && columns.some((column) => column in after),
})

export const insertsAndDeletes = <Row>(table: Table<Row>): Watched<Row> => ({
  ...table,
  only: ({ before, after }) => before === null || after === null,
})

/** What a write changed, as events and policies ask about it. */
export interface Changed {
  touches(watched: Watched): boolean
  /** Each changed row as it was and as it is. An inserted one lacks the columns that took their default. */
  rowsOf<Row>(...watched: Watched<Row>[]): Row[]
  /** Whether plain SQL wrote the table, so that any of its rows may have changed. */
  inBulk(table: Table<unknown>): boolean
}

export function changedIn(rows: readonly ChangedRow[], tables: ReadonlySet<string> = new Set()): Changed {
  const matches = ({ name, only }: Watched, change: ChangedRow): boolean =>
    change.table === name && (!only || only(change))

  return {
    touches: (watched) =>
      (!watched.only && tables.has(watched.name)) || rows.some((change) => matches(watched, change)),
    rowsOf: <Row>(...watched: Watched<Row>[]) =>
      rows
        .filter((change) => watched.some((one) => matches(one, change)))
        .flatMap(({ row, before, after }) =>
          before && after ? [row, { ...row, ...after }] : [row],
        ) as Row[],
    inBulk: ({ name }) => tables.has(name),
  }
}
