import type { Services } from '../../ipc'
import type { Lanes } from '../lanes'
import type { Settings } from '../settings'

export { filterSql, historyFilter, newestFirst, type HistoryFilter } from './filter'

export function createHistory(_services: Services, _settings: Settings, _lanes: Lanes) {
  return { calls: {} }
}

export type History = ReturnType<typeof createHistory>
