/** Text is always kept as text. `day` is a date as YYYY-MM-DD. */
export type Cell = string | number | null | { readonly day: string }

export interface TableColumn {
  readonly label: string
  /** In characters, for a workbook. */
  readonly width?: number
  /** Decimal places that a workbook shows for its numbers, as for money. */
  readonly decimals?: 2
}

export interface FileTable {
  /** The name of a workbook's sheet. */
  readonly title: string
  readonly columns: readonly TableColumn[]
  readonly rows: Iterable<readonly Cell[]>
}
