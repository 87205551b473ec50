import { dialog, type BrowserWindow } from 'electron'
import type { Shell } from '../../ipc'

const mostCrashesAMinute = 5
const hangLimitMs = 20_000

/** Reloads a page whose process has died or hung. All that it showed is in main, so nothing is lost. */
export function keepAlive(window: BrowserWindow, logError: Shell['logError']): void {
  const contents = window.webContents
  let crashesAtMs: number[] = []
  let hangTimer: NodeJS.Timeout | undefined

  const reload = (): void => void (window.isDestroyed() || contents.reload())

  async function askFirst(): Promise<void> {
    const { response } = await dialog.showMessageBox(window, {
      type: 'error',
      message: 'This window keeps crashing.',
      detail: 'Every score is saved. If it happens again, restart the PC.',
      buttons: ['Try again', 'Close it'],
      cancelId: 1,
    })
    crashesAtMs = []
    if (response === 0) reload()
    else window.close()
  }

  contents.on('render-process-gone', (_, { reason }) => {
    clearTimeout(hangTimer)
    logError(`a page's process ended (${reason})`, new Error())
    crashesAtMs = [...crashesAtMs.filter((atMs) => performance.now() - atMs < 60_000), performance.now()]
    // Reloading inside this event can crash main.
    setTimeout(
      crashesAtMs.length > mostCrashesAMinute ? () => window.isDestroyed() || askFirst() : reload,
      100,
    )
  })
  contents.on('unresponsive', () => {
    clearTimeout(hangTimer)
    hangTimer = setTimeout(() => contents.forcefullyCrashRenderer(), hangLimitMs)
  })
  contents.on('responsive', () => clearTimeout(hangTimer))
  window.on('closed', () => clearTimeout(hangTimer))
}
