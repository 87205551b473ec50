import { basename } from 'node:path'
import { z } from 'zod'
import { id } from '../../../shared/inputs'
import { dayOf } from '../../../shared/time'
import {
  anyoneAtDesk,
  attendant,
  job,
  manager,
  perConnection,
  query,
  refuse,
  systemCaller,
  type Caller,
  type Services,
} from '../../ipc'
import { chooseFileToSave } from '../../spreadsheets'
import { maxFileBytes, tooLargeMessage } from '../../spreadsheets/reading/unusable'
import { createLogBrake, runTask } from '../../store'
import type { Settings } from '../settings'
import { importChoices, type ImportChoices, type ImportFile, type ImportOrder } from './choices'
import { createImportLog, linesPerWrite } from './import-log'
import { createImportRoom } from './import-room'
import type readForImport from './import.task'
import { originsEraser } from './known/origins'
import type previewImport from './preview.task'
import type { Progress, Watch } from './progress'
import type { RejectedRow } from './reading'
import type saveRejected from './rejected.task'

export interface ImportOptions extends Watch {
  /** Left out, it is the command line. */
  readonly caller?: Caller
  readonly dryRun?: boolean
  /** Larger is faster, where no lane is waiting on the history. */
  readonly batchSize?: number
  onRejected?(rows: readonly RejectedRow[]): void | Promise<void>
}

/** Leaves the desk's start to the lanes. */
const sweepAfterMs = 2000

export function createImporting(services: Services, settings: Settings, progress: Progress) {
  const { store, shell } = services
  const importLog = createImportLog(services)
  const room = createImportRoom(services)
  const choiceOf = perConnection((): { file?: ImportFile } => ({}))
  let isImporting = false
  let sweeping = Promise.resolve()

  /** One sweep at a time. What a failed one leaves is out of sight, and the next takes it. */
  function sweep(): Promise<void> {
    sweeping = sweeping
      .then(() => (store.db.open ? importLog.sweep() : undefined))
      .catch((error: unknown) => shell.logError('exchange.sweep', error))
    return sweeping
  }

  if (!services.readOnly) services.later(sweepAfterMs, () => isImporting || void sweep())

  function refuseWhileImporting(): void {
    if (isImporting) refuse('import-under-way', 'An import is under way. Wait for it, or cancel it.')
  }

  /** An import counts on the others' lines as its duplicates, so only one comes or goes at a time. */
  async function alone<Result>(work: () => Promise<Result>): Promise<Result> {
    refuseWhileImporting()
    isImporting = true
    try {
      return await work()
    } finally {
      isImporting = false
    }
  }

  function orderOf(file: ImportFile, choices: ImportChoices): ImportOrder {
    const { timeZone } = settings.get()
    return { file, choices, timeZone, today: dayOf({ timeZone }, services.clock.now()) }
  }

  /** Imports all of a file's new games, or on any failure none. */
  async function importFile(
    { file, choices }: Pick<ImportOrder, 'file' | 'choices'>,
    options: ImportOptions = {},
  ) {
    const order = orderOf(file, choices)
    const { caller = systemCaller, dryRun, batchSize = linesPerWrite, onRejected, ...watch } = options
    refuseWhileImporting()
    isImporting = true
    let importId: number | undefined
    try {
      // A sweep takes every unpublished import for an abandoned one, so none may start beside this.
      if (!dryRun) await sweep().then(() => room.requireFor(order, watch.signal))
      const brake = createLogBrake(store.db)
      const { notes, question, found, future, ...counts } = await runTask<typeof readForImport>(
        'exchange/import',
        { ...order, batchSize: dryRun ? batchSize : room.batchSizeFor(order, batchSize) },
        {
          ...watch,
          store,
          async onBatch({ lines, rejected }) {
            if (lines.count > 0 && !dryRun) {
              await brake()
              room.requireForLines(lines.count)
              importLog.add((importId ??= importLog.begin(order.file.name)), lines)
            }
            if (rejected.length > 0) await onRejected?.(rejected)
          },
        },
      )
      if (importId !== undefined) importLog.publish(caller, importId, counts, found)
      return { ...counts, notes, question, future, importId: importId ?? null }
    } finally {
      isImporting = false
      if (!dryRun) void sweep()
    }
  }

  function choose({ connection }: Caller, file: ImportFile): { name: string } {
    refuseWhileImporting()
    choiceOf(connection).file = file
    return { name: file.name }
  }

  const orderFor = ({ connection }: Caller, choices: ImportChoices): ImportOrder =>
    orderOf(choiceOf(connection).file ?? refuse('no-file', 'Choose a file first.'), choices)

  const onImport = z.object({ importId: id })

  return {
    importFile,
    erasers: [importLog.erase, originsEraser(store)],
    /** Resolves once the lines of abandoned imports have gone. */
    swept: (): Promise<void> => sweeping,

    // The page never names a path: it can only speak of the file that the user last chose or dropped.
    // Only the import itself takes a manager, so that one approval carries it out.
    calls: {
      chooseFile: job({
        input: z.void(),
        access: attendant,
        async run(_, caller) {
          const extensions = ['csv', 'tsv', 'txt', 'xlsx', 'json', 'yaml', 'yml', 'pinpal']
          const path = await shell.chooseFileToOpen({ title: 'Import games', extensions })
          return path === null ? null : choose(caller, { name: basename(path), path })
        },
      }),
      dropFile: job({
        input: z.object({
          name: z.string().max(255),
          bytes: z.instanceof(Uint8Array).refine((bytes) => bytes.length <= maxFileBytes, tooLargeMessage),
        }),
        access: attendant,
        run: async (file, caller) => choose(caller, file),
      }),
      closeFile: job({
        input: z.void(),
        access: anyoneAtDesk,
        async run(_, caller) {
          if (!isImporting) progress.cancel(caller, 'import')
          choiceOf(caller.connection).file = undefined
        },
      }),
      preview: job({
        input: importChoices,
        access: attendant,
        run(choices, caller) {
          refuseWhileImporting()
          return progress.track(caller, 'import', (watch) =>
            runTask<typeof previewImport>('exchange/preview', orderFor(caller, choices), { ...watch, store }),
          )
        },
      }),
      saveRejected: job({
        input: importChoices,
        access: attendant,
        async run(choices, caller) {
          const order = orderFor(caller, choices)
          const path = await chooseFileToSave(shell, 'Save the rejected rows', 'Rejected rows', [
            'csv',
            'xlsx',
          ])
          if (path) await runTask<typeof saveRejected>('exchange/rejected', { ...order, path }, { store })
          return path
        },
      }),
      import: job({
        input: importChoices,
        access: manager,
        run(choices, caller) {
          refuseWhileImporting()
          if (
            choices.regulars?.some(
              ({ regularId }) =>
                !store.get("SELECT 1 FROM regulars WHERE id = ? AND status = 'active'", regularId),
            )
          ) {
            refuse('no-regular', 'One of those regulars is no longer there. Choose the file again.')
          }
          return progress.track(caller, 'import', (watch) =>
            importFile(orderFor(caller, choices), { ...watch, caller }),
          )
        },
      }),
      imports: query({ input: z.void(), access: anyoneAtDesk, run: importLog.list }),
      undoImport: job({
        input: onImport,
        access: manager,
        run: ({ importId }, caller) => alone(async () => ({ kept: await importLog.undo(caller, importId) })),
      }),
      putBackImport: job({
        input: onImport,
        access: manager,
        run: ({ importId }, caller) => alone(() => importLog.putBack(caller, importId)),
      }),
    },
  }
}
