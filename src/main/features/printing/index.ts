// Sheets as paper and as PDFs.
import { z } from 'zod'
import { fileNameFor } from '../../../shared/file-name'
import { oneAtATime } from '../../../shared/one-at-a-time'
import {
  anyoneAtDesk,
  job,
  query,
  Refusal,
  refuse,
  type Access,
  type PrintWindow,
  type Services,
} from '../../ipc'
import { withFiles, writeWholeFile } from '../../store'
import type { Settings } from '../settings'
import { printWithCups, type CupsJob, type Patience } from './cups'
import { createLayout } from './layout'
import { mediaFor } from './media'
import { within } from './waiting'

const usualPatience: Patience = { answerMs: 20_000, printMs: 30_000, perCopyMs: 5000 }

const printWindow: Access = { from: ['print'], role: 'anyone' }

/** Other sheets wait while the system's dialog is open. */
const dialogMs = 3 * 60_000

const copiesMessage = 'The number of copies is from 1 to 99.'
const paperSide = z.number().min(20).max(5000)

/** `document` is whatever the preview drew. Main never looks inside it. */
const sheet = z.object({
  document: z.unknown(),
  title: z.string().transform((title) => title.replace(/\p{Cc}/gu, ' ').slice(0, 200)),
})

const order = sheet.extend({
  widthMm: paperSide,
  heightMm: paperSide,
  /** Without one, the printer in Settings. */
  printer: z.string().nullish(),
  copies: z.int(copiesMessage).min(1, copiesMessage).max(99, copiesMessage).default(1),
})

export function createPrinting({ shell }: Services, settings: Settings, patience = usualPatience) {
  const layout = createLayout(shell, patience.answerMs)
  const inTurn = oneAtATime()

  const printers = (): Promise<string[]> =>
    within(patience.answerMs, shell.printers(), 'The printing system did not answer.')

  async function installed(printer: string | null): Promise<string> {
    const known = await printers()
    if (known.length === 0) refuse('no-printer', 'No printer is installed on this PC.')
    if (!printer) refuse('no-printer', 'No printer is chosen. Choose one in Settings.')
    if (!known.includes(printer)) refuse('no-printer', `The printer ${printer} is no longer installed.`)
    return printer
  }

  function spool(print: NonNullable<PrintWindow['print']>, paper: CupsJob): Promise<void> {
    const printed = print({ ...paper, media: mediaFor(paper) }).catch((error: Error) => {
      throw new Refusal(
        'print-failed',
        `The printer ${paper.printer} refused the sheet. ${error.message}`.trim(),
      )
    })
    const message = `The printer ${paper.printer} did not answer. The sheet may still be in its queue.`
    return within(patience.printMs, printed, message)
  }

  async function print({ document, ...rest }: z.output<typeof order>): Promise<void> {
    const paper = { ...rest, printer: await installed(rest.printer ?? settings.get().printer) }
    // The window is free again before the wait for CUPS, so a slow printer holds up no PDF.
    const pdf = await layout.withWindow<Uint8Array | void>(document, (window) =>
      window.print ? spool(window.print, paper) : layout.pdfOf(window),
    )
    if (pdf) await printWithCups(pdf, paper, patience)
  }

  /** For a driver that takes no job silently, or whose own options are wanted. Gives false if it is cancelled. */
  const printWithDialog = ({ document, copies, ...size }: z.output<typeof order>): Promise<boolean> =>
    layout.withWindow(document, (window) => {
      if (!window.printWithDialog)
        refuse('no-dialog', 'There is no print dialog here. Save the sheet as a PDF.')
      const printed = window
        .printWithDialog({ copies, media: mediaFor(size) })
        .catch((error: Error) => refuse('print-failed', `The sheet was not printed. ${error.message}`.trim()))
      return within(dialogMs, printed, 'The print dialog was left open, and has been closed.')
    })

  async function savePdf({ document, title }: z.output<typeof sheet>): Promise<string | null> {
    const name = fileNameFor(title, 'pdf')
    const path = await shell.chooseFileToSave({ title: 'Save as PDF', name, extensions: ['pdf'] })
    if (!path) return null
    const pdf = await layout.withWindow(document, layout.pdfOf)
    withFiles('cannot-save', 'The PDF could not be saved', () => writeWholeFile(path, [pdf]))
    return path
  }

  return {
    calls: {
      printers: job({ input: z.void(), access: anyoneAtDesk, run: printers }),
      print: job({ input: order, access: anyoneAtDesk, run: (input) => inTurn(() => print(input)) }),
      printWithDialog: job({ input: order, access: anyoneAtDesk, run: printWithDialog }),
      savePdf: job({ input: sheet, access: anyoneAtDesk, run: savePdf }),
      document: query({ input: z.void(), access: printWindow, run: () => layout.current().document }),
      ready: query({
        input: z.object({ error: z.string().optional() }).default({}),
        access: printWindow,
        run: ({ error }) => layout.current().ready(error),
      }),
    },
  }
}
