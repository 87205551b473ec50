import { z } from 'zod'
import { attendant, job, query, type DeskEvent, type Services } from '../../ipc'
import { runTask } from '../../store'
import { id, type Lanes } from '../lanes'
import type { Settings } from '../settings'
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

/** Past games: finding, opening, deleting and restoring them. */
export function createHistory(services: Services, settings: Settings, lanes: Lanes) {
  const { store } = services
  const page = createPages(store)
  const nextSearch = superseding()
  const nextTotals = superseding()
  const changed: DeskEvent<null> = { topic: 'history', windows: ['desk'], payload: () => null }

  return {
    calls: {
      page: job({ input: pageRequest, access: attendant, run: (request) => page(request, nextSearch()) }),

      totals: job({
        input: historyFilter,
        access: attendant,
        run: (filter) => runTask<typeof totals>('history/totals', filter, { store, signal: nextTotals() }),
      }),

      list: job({
        input: z.object({ filter: historyFilter, sort }),
        access: attendant,
        run: (input) => runTask<typeof list>('history/list', input, { store }),
      }),

      sheet: query({
        input: z.union([z.object({ visitId: id }), z.object({ lineId: id })]),
        access: attendant,
        run: createSheets(store, lanes),
      }),

      ...createDeleting(services, settings, lanes),
    },
    events: { changed },
  }
}
