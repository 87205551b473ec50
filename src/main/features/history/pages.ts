import { z } from 'zod'
import { runTask, type Store } from '../../store'
import { entryFor, type Entry } from './entries'
import { historyFilter, sheetNumberIn } from './filter'
import { createFinder, type Search } from './find'
import type find from './find.task'
import { isByScore, pastVisit, position, sort, type Position } from './order'

export const pageRequest = z.object({
  filter: historyFilter.default({}),
  sort: sort.default('newest'),
  /** The `next` of the page before. */
  after: position.optional(),
})

export interface Page {
  readonly entries: readonly Entry[]
  /** Null on the last page. */
  readonly next: Position | null
}

const entriesInPage = 20
/** Enough to fill a page with everyday visits. Bigger ones make a shorter page. */
const linesInPage = 200
/** The longest that a search may keep a ball waiting. One that needs more starts again in a worker. */
const mainThreadMs = 40

/** Keyset pages of the history. `signal` cancels a search that has gone to a worker. */
export function createPages(store: Store, limitMs = mainThreadMs) {
  const findQuickly = createFinder(store, limitMs)
  const findAll = async (search: Search, signal: AbortSignal): Promise<Position[]> =>
    findQuickly(search) ?? runTask<typeof find>('history/find', search, { store, signal })

  return async (request: z.output<typeof pageRequest>, signal: AbortSignal): Promise<Page> => {
    const { filter, sort, after } = request
    const isAlone = isByScore(sort)
    const search: Search = {
      ...request,
      lines: isAlone ? entriesInPage + 1 : linesInPage,
      visits: entriesInPage + 1,
    }
    const found = await findAll(search, signal)
    const firsts = found.filter(
      ({ visitId }, index) => isAlone || visitId === 0 || visitId !== found[index - 1]?.visitId,
    )
    let shown = firsts.slice(0, entriesInPage)
    const last = (firsts.length > entriesInPage || found.length === search.lines) && shown.at(-1)

    // The sheet with that very number comes before the names that merely hold its digits.
    const sheet = isAlone ? null : sheetNumberIn(filter.text)
    if (sheet) {
      const own = after ? [] : await findAll({ ...search, filter: { ...filter, text: `#${sheet}` } }, signal)
      shown = [
        ...own.filter(({ visitId }) => visitId === sheet).slice(0, 1),
        ...shown.filter(({ visitId }) => visitId !== sheet),
      ]
    }
    return {
      entries: shown.map((line) => entryFor(store, line, filter, isAlone)),
      next: last ? (isAlone || last.visitId === 0 ? last : pastVisit(sort, last)) : null,
    }
  }
}
