export interface Measured {
  readonly heightPx: number
  readonly startsPage: boolean
}

/** Deals blocks onto pages in order, never cutting one. Gives each page's block indexes. */
export function paginate(blocks: readonly Measured[], pageHeightPx: number): number[][] {
  const pages: number[][] = []
  let usedPx = Infinity
  for (const [index, { heightPx, startsPage }] of blocks.entries()) {
    if (index === 0 || startsPage || usedPx + heightPx > pageHeightPx) {
      pages.push([])
      usedPx = 0
    }
    pages.at(-1)?.push(index)
    usedPx += heightPx
  }
  return pages.length > 0 ? pages : [[]]
}

/** Cuts a table's rows in two, so that the first part and its headings take up no more than this share of it. */
export function cutAt<Row>(rows: readonly Row[], share: number): Row[][] {
  const count = Math.max(1, Math.floor(rows.length * share) - 1)
  return [rows.slice(0, count), rows.slice(count)].filter((part) => part.length > 0)
}

/** Cuts a long list into runs that each fit a page, to be blocks of their own. */
export function inRuns<Item>(items: readonly Item[], length: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / length) }, (_, run) =>
    items.slice(run * length, (run + 1) * length),
  )
}
