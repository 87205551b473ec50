import { call } from '../../client.svelte'
import { tellSaved } from '../../parts/saving'
import { toasts } from '../../ui/toasts.svelte'
import type { SheetDocument } from '../kinds'
import type { PageSize } from '../paper'

export async function savePdf(document: SheetDocument): Promise<void> {
  await tellSaved(call('printing.savePdf', { document, title: document.title }))
}

/** Prints while the desk goes on. A failure offers the PDF, and is never tried again unasked. */
export async function print(
  document: SheetDocument,
  size: PageSize,
  printer: string,
  copies: number,
): Promise<void> {
  const { title } = document
  const waiting = toasts.tell(`Printing ${title}…`)
  const answer = await call('printing.print', { document, title, ...size, printer, copies })
  toasts.dismiss(waiting)
  if (answer.ok) toasts.tell(`Sent ${title} to ${printer}.`)
  else {
    toasts.warn(
      answer.message,
      { label: 'Save as PDF', run: () => savePdf(document) },
      { label: 'Use the print dialog', run: () => printWithDialog(document, size, copies) },
    )
  }
}

/** Through the system's own dialog, which has the driver's options. */
export async function printWithDialog(
  document: SheetDocument,
  size: PageSize,
  copies: number,
): Promise<void> {
  const { title } = document
  const answer = await call('printing.printWithDialog', { document, title, ...size, copies })
  if (!answer.ok) toasts.warn(answer.message, { label: 'Save as PDF', run: () => savePdf(document) })
  else if (answer.value) toasts.tell(`Sent ${title} to the printer.`)
}
