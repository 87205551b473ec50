/** A table that is ready to draw, on the screen or on paper. */
export interface TextTable {
  readonly heading: string
  readonly columns: readonly {
    readonly label: string
    readonly isNumber?: boolean
    readonly width?: string
  }[]
  readonly rows: readonly (readonly string[])[]
}

/** Lines of text that fit on any page, with room to spare. */
const linesPerPart = 24
const charactersPerLine = 20

/** A table in parts that each fit a page, even where long text wraps. */
export function inParts(table: TextTable): TextTable[] {
  const parts: (readonly string[])[][] = [[]]
  let used = 0
  for (const row of table.rows) {
    const lines = (1 + Math.ceil(Math.max(...row.map(({ length }) => length)) / charactersPerLine)) / 2
    if (used + lines > linesPerPart) {
      parts.push([])
      used = 0
    }
    parts.at(-1)?.push(row)
    used += lines
  }
  return parts.map((rows, index) => ({
    ...table,
    rows,
    heading: index ? `${table.heading}, continued` : table.heading,
  }))
}
