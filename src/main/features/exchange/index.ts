// Games coming in from files, and going out to them.
import { z } from 'zod'
import { job, manager, refuse, signal, type Services } from '../../ipc'
import { chooseFileToSave, extensionOf } from '../../spreadsheets'
import { runTask } from '../../store'
import { historyFilter, type HistoryFilter } from '../history'
import type { Settings } from '../settings'
import { createCorrecting } from './correcting'
import type exportLines from './exporting/export.task'
import { gameJson } from './exporting/exported'
import { importsTable } from './import-log'
import { createImporting } from './importing'
import { newestLines } from './exporting/listing'
import { createProgress, type Watch } from './progress'

export type ListedGame = ReturnType<typeof gameJson>

const exportKinds = ['csv', 'xlsx', 'json'] as const

export function createExchange(services: Services, settings: Settings) {
  const { store, shell } = services
  const progress = createProgress()
  const { calls, ...importing } = createImporting(services, settings, progress)

  function exportFile(path: string, filter: HistoryFilter, watch: Watch = {}): Promise<number> {
    if (!exportKinds.some((kind) => kind === extensionOf(path))) {
      refuse('wrong-kind', 'The name of an export ends in .csv, .xlsx or .json.')
    }
    return runTask<typeof exportLines>('exchange/exporting/export', { path, filter }, { ...watch, store })
  }

  const importsChanged = signal(['desk'], [importsTable])

  return {
    ...importing,
    exportFile,

    *newestGames(filter: HistoryFilter, limit: number): Generator<ListedGame> {
      for (const line of newestLines(store, filter, limit)) yield gameJson(line)
    },

    calls: {
      ...calls,
      ...createCorrecting(services, settings),
      cancel: progress.cancelCall,
      export: job({
        input: z.object({ filter: historyFilter, kind: z.enum(exportKinds) }),
        access: manager,
        async run({ filter, kind }, caller) {
          const name = `${settings.get().centreName} games ${settings.today()}`
          const path = await chooseFileToSave(shell, 'Export games', name, [kind])
          if (path === null) return null
          return {
            path,
            exported: await progress.track(caller, 'export', (watch) => exportFile(path, filter, watch)),
          }
        },
      }),
    },
    events: { progress: progress.event, importsChanged },
  }
}
