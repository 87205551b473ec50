/** A table that is ready to draw, on the screen or on paper. */
export interface TextTable {
  readonly heading: string
  readonly columns: readonly {
    readonly label: string
    readonly isNumber?: boolean
    /** Its share of the table's width. */
    readonly percent?: number
  }[]
  readonly rows: readonly (readonly string[])[]
  readonly endsInTotal?: boolean
}

/** Leaves out each of the named columns that has nothing in it. */
export function withoutBlank<Table extends TextTable>(labels: readonly string[], table: Table): Table {
  const isKept = table.columns.map(
    ({ label }, at) => !labels.includes(label) || table.rows.some((row) => row[at]),
  )
  const kept = <Cell>(cells: readonly Cell[]): Cell[] => cells.filter((_, at) => isKept[at])
  return { ...table, columns: kept(table.columns), rows: table.rows.map(kept) }
}

/** Lines of text that fit on any page, with room to spare. */
const linesPerPart = 24

/** On paper a percent of the width holds about a character, and a column with no share gets a fifth at least. */
const linesOf = (text: string, percent = 22): number => Math.ceil(text.length / (percent - 2))

/** A table in parts that each fit a page, even where long text wraps. */
export function inParts(table: TextTable, mostLines = linesPerPart): TextTable[] {
  const parts: (readonly string[])[][] = [[]]
  let used = 0
  for (const row of table.rows) {
    const tallest = Math.max(1, ...row.map((text, column) => linesOf(text, table.columns[column]?.percent)))
    const lines = (1 + tallest) / 2
    if (used + lines > mostLines) {
      parts.push([])
      used = 0
    }
    parts.at(-1)?.push(row)
    used += lines
  }
  return parts.map((rows, index) => ({
    ...table,
    rows,
    endsInTotal: table.endsInTotal && index === parts.length - 1,
    heading: index ? `${table.heading}, continued` : table.heading,
  }))
}
