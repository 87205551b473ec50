export interface Row {
  readonly number: number
  /** Trimmed. A row is left out if these and `farCells` are all empty. */
  readonly cells: readonly string[]
  /** A workbook's filled cells past `maxColumns`, without the blanks between them. */
  readonly farCells?: readonly string[]
  /** Why the row could not be parted into cells. */
  readonly flaw?: string
}

/** Rows of cells, from any kind of file. `rows` starts again at each call, and leaves out blank ones. */
export interface Sheet {
  readonly name: string
  /** In delimited text, a cell beyond the header means that a separator has shifted the others. */
  readonly isDelimited: boolean
  /** Set where a file labels its columns itself, as JSON does. */
  readonly labels?: readonly string[]
  readonly isHidden?: boolean
  rows(): Iterable<Row>
  /** The same rows, each as one cell. To save time, it may leave out those that are not wanted. */
  lines(isWanted?: (text: string) => boolean): Iterable<Row>
}

/** How many opening rows are looked at to work out a layout. */
const headRows = 200

/** Columns beyond this are not looked at. */
export const maxColumns = 300

export function headOf<Item>(items: Iterable<Item>): Item[] {
  const head: Item[] = []
  for (const item of items) if (head.push(item) === headRows) break
  return head
}

/** No name, date or game is nearly this long, so what is cut off cannot change how a cell is judged. */
const maxCellLength = 600

/** A cell's text, trimmed, and short enough that no pattern can take long over it. */
export function cellFrom(text: string): string {
  return (
    text.length > maxCellLength ? text.replace(/[\s,;|]{8,}/g, ' ').slice(0, maxCellLength) : text
  ).trim()
}

export function* joined(rows: Iterable<Row>): Generator<Row> {
  for (const { number, cells, farCells = [] } of rows)
    yield { number, cells: [cellFrom([...cells, ...farCells].join('\t'))] }
}

/** A sheet of rows that were made, not read, under labels of their own. */
export const labelledSheet = (labels: readonly string[], rows: () => Iterable<Row>): Sheet => ({
  name: '',
  isDelimited: false,
  labels,
  rows,
  lines: () => joined(rows()),
})
