import { z } from 'zod'
import { job, manager, refuse, type DeskEvent, type Services } from '../../ipc'
import { runTask } from '../../store'
import { historyFilter, type HistoryFilter } from '../history'
import type { Settings } from '../settings'
import type exportLines from './export.task'
import { gameJson } from './exported'
import { createImporting } from './importing'
import { newestLines } from './listing'
import { createProgress, type Watch } from './progress'
import { chooseFileToSave, extensionOf } from '../../spreadsheets'

export type ListedGame = ReturnType<typeof gameJson>

const exportKinds = ['csv', 'xlsx', 'json'] as const

/** Games coming in from files, and going out to them. */
export function createExchange(services: Services, settings: Settings) {
  const { store, shell, clock } = services
  const progress = createProgress(shell)
  const { calls, ...importing } = createImporting(services, progress)

  function exportFile(path: string, filter: HistoryFilter, watch: Watch = {}): Promise<number> {
    if (!exportKinds.some((kind) => kind === extensionOf(path))) {
      refuse('wrong-kind', 'The name of an export ends in .csv, .xlsx or .json.')
    }
    return runTask<typeof exportLines>('exchange/export', { path, filter }, { ...watch, store })
  }

  const importsChanged: DeskEvent<null> = { topic: 'imports', windows: ['desk'], payload: () => null }

  return {
    ...importing,
    exportFile,

    *newestGames(filter: HistoryFilter, limit: number): Generator<ListedGame> {
      for (const line of newestLines(store, filter, limit)) yield gameJson(line)
    },

    calls: {
      ...calls,
      cancel: progress.cancelCall,
      export: job({
        input: z.object({ filter: historyFilter, kind: z.enum(exportKinds) }),
        access: manager,
        async run({ filter, kind }) {
          const name = `${settings.get().centreName} games ${settings.businessDay(clock.now())}`
          const path = await chooseFileToSave(shell, 'Export games', name, [kind])
          if (path === null) return null
          return {
            path,
            exported: await progress.track('export', (watch) => exportFile(path, filter, watch)),
          }
        },
      }),
    },
    events: { progress: progress.event, importsChanged },
  }
}
