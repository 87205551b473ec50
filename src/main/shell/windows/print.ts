import type { WebContents, WebContentsPrintOptions } from 'electron'
import type { Media, PrintWindow } from '../../ipc'
import type { Windows } from './open'

const microns = (mm: number): number => Math.round(mm * 1000)

/** A sheet draws its own margins. Left to the driver's, it would be shrunk or run onto another page. */
const optionsFor = ({ size, isLandscape }: Media): WebContentsPrintOptions => ({
  pageSize:
    typeof size === 'string' ? size : { width: microns(size.widthMm), height: microns(size.heightMm) },
  landscape: isLandscape,
  margins: { marginType: 'none' },
  printBackground: true,
})

const send = (contents: WebContents, options: WebContentsPrintOptions): Promise<void> =>
  new Promise((resolve, reject) =>
    contents.print(options, (printed, reason) => (printed ? resolve() : reject(new Error(reason)))),
  )

export async function openPrintWindow(windows: Windows): Promise<PrintWindow> {
  windows.get('print')?.destroy()
  const { window, loaded } = windows.create('print', { width: 1200, height: 1200 })
  const contents = window.webContents
  await loaded
  return {
    pdf: () => contents.printToPDF({ preferCSSPageSize: true, printBackground: true }),
    print:
      process.platform === 'win32'
        ? ({ printer, copies, media }) =>
            send(contents, { ...optionsFor(media), copies, silent: true, deviceName: printer })
        : undefined,
    printWithDialog: ({ copies, media }) =>
      send(contents, { ...optionsFor(media), copies }).then(
        () => true,
        (error: Error) => (/cancel/i.test(error.message) ? false : Promise.reject(error)),
      ),
    close: () => void (window.isDestroyed() || window.destroy()),
  }
}
