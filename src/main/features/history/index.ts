// Past games: finding, opening, deleting and restoring them.
import { z } from 'zod'
import { id } from '../../../shared/inputs'
import { anyoneAtDesk, job, query, signal, type Services } from '../../ipc'
import { runTask, updatesOf, type Watched } from '../../store'
import { gameOwners, linesTable, type Lanes } from '../lanes'
import { createDeleting } from './deleting'
import { historyFilter } from './filter'
import type list from './list.task'
import { sort } from './order'
import { createPages, pageRequest } from './pages'
import { createSheets } from './sheet'
import { superseding } from './superseding'
import type totals from './totals.task'

export type { Entry } from './entries'
export { day, filterSql, historyFilter, type HistoryFilter } from './filter'
export type { GameList } from './list.task'
export { newestFirst, type Position, type Sort } from './order'
export type { Page } from './pages'
export type { LoneGame, Sheet } from './sheet'
export { superseding } from './superseding'
export type { FormatTotals } from './totals.task'

/** What changes the games of the history, apart from bowling them. Two of these tables are only read here. */
export const visibleGames: readonly Watched[] = [
  gameOwners,
  // An imported game has no visit to tell of its corrections.
  { ...linesTable, only: ({ before, row }) => before !== null && row.importId !== null },
  { name: 'regulars' },
  updatesOf<{ state: string }>({ name: 'imports' }, 'state'),
]

export function createHistory(services: Services, lanes: Lanes) {
  const { store } = services
  const page = createPages(store)
  const nextSearch = superseding()
  const nextTotals = superseding()
  const changed = signal(['desk'], visibleGames)

  return {
    calls: {
      page: job({
        input: pageRequest,
        access: anyoneAtDesk,
        run: (request, caller) => page(request, nextSearch(caller)),
      }),

      totals: job({
        input: historyFilter,
        access: anyoneAtDesk,
        run: (filter, caller) =>
          runTask<typeof totals>('history/totals', filter, { store, signal: nextTotals(caller) }),
      }),

      list: job({
        input: z.object({ filter: historyFilter, sort }),
        access: anyoneAtDesk,
        run: (input) => runTask<typeof list>('history/list', input, { store }),
      }),

      sheet: query({
        input: z.union([z.object({ visitId: id }), z.object({ lineId: id })]),
        access: anyoneAtDesk,
        run: createSheets(store, lanes),
      }),

      ...createDeleting(lanes),
    },
    events: { changed },
  }
}
