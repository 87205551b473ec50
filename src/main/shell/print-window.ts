import type { WebContents } from 'electron'
import type { PrintWindow } from '../ipc'
import type { Windows } from './windows'

const spoolerOf =
  (contents: WebContents): PrintWindow['print'] =>
  ({ printer, copies, widthMm, heightMm }) =>
    new Promise((resolve, reject) => {
      // The driver wants the paper as it lies in the tray, in microns, and the orientation apart.
      const pageSize = {
        width: Math.round(Math.min(widthMm, heightMm) * 1000),
        height: Math.round(Math.max(widthMm, heightMm) * 1000),
      }
      contents.print(
        { silent: true, deviceName: printer, copies, pageSize, landscape: widthMm > heightMm },
        (printed, reason) => (printed ? resolve() : reject(new Error(reason))),
      )
    })

export async function openPrintWindow(windows: Windows): Promise<PrintWindow> {
  windows.get('print')?.destroy()
  const { window, loaded } = windows.create('print', { width: 1200, height: 1200 })
  const contents = window.webContents
  await loaded
  return {
    pdf: () => contents.printToPDF({ preferCSSPageSize: true, printBackground: true }),
    print: process.platform === 'win32' ? spoolerOf(contents) : undefined,
    close: () => void (window.isDestroyed() || window.destroy()),
  }
}
