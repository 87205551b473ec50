import type { Table } from '../../../store'

/**
 * What a table's owner knows about erasing from it. Names and typed text are found through the schema and
 * replaced without one, so it is only for better wording, and for rows that hold more about a person.
 */
export interface Eraser {
  readonly table: Table<unknown>
  /** One of its rows, such as "Booking". */
  readonly label: string
  /** What tells this row from others of the same name. */
  describe?(id: number): string
  /** Blanks the rest of a row, past the journal. A row that refers to the regular is cleared unasked. */
  clear?(id: number): void
  /** More rows to clear unasked. */
  rowsOf?(regularId: number): number[]
  /** Why this row cannot be erased from here, if it cannot. */
  whyKept?(id: number): string | null
  /** SQL: the rows worth listing, and the columns by which several make one place. */
  readonly only?: string
  readonly groupBy?: string
}
