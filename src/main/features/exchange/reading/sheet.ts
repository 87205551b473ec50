export interface Row {
  readonly number: number
  /** Trimmed, and never all empty. */
  readonly cells: readonly string[]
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
  /** The same rows, each as one cell. */
  lines(): Iterable<Row>
}

/** How many opening rows are looked at to work out a layout. */
const headRows = 200

export function headOf<Item>(items: Iterable<Item>): Item[] {
  const head: Item[] = []
  for (const item of items) if (head.push(item) === headRows) break
  return head
}

export function* joined(rows: Iterable<Row>): Generator<Row> {
  for (const { number, cells } of rows) yield { number, cells: [cells.join('\t').trim()] }
}
