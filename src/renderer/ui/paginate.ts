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

/** Cuts a long list into runs that each fit a page, to be blocks of their own. */
export function inRuns<Item>(items: readonly Item[], length: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / length) }, (_, run) =>
    items.slice(run * length, (run + 1) * length),
  )
}
