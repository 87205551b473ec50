import { app, ipcMain, type BrowserWindow } from 'electron'
import type { DeskPage, Gate, Host, Refused, Shell } from '../ipc'
import { createAudienceWindows } from './audience-window'
import { openDeskWindow } from './desk-window'
import { createDialogs } from './dialogs'
import { lockDown } from './lock-down'
import { openLog } from './log'
import { setMenu } from './menu'
import { openPrintWindow } from './print-window'
import { usualFirst } from './usual-printer'
import { createWindows } from './windows'

export interface ElectronShell extends Host {
  /** Once the app is ready: opens the desk's window, and sends every window's calls through the gate. */
  showDesk(gate: Gate, page: DeskPage): void
}

const stranger: Refused = { ok: false, code: 'forbidden', message: 'This window cannot do that.' }

/** Call it before the app is ready. */
export function createElectronShell(dataDir: string): ElectronShell {
  const logError = openLog(dataDir)
  process.on('uncaughtException', (error) => logError('uncaught exception', error))
  process.on('unhandledRejection', (error) => logError('unhandled rejection', error))
  lockDown()

  const windows = createWindows(logError)
  const audience = createAudienceWindows(windows)
  const send: Shell['send'] = (kind, notice) => windows.get(kind)?.webContents.send('notice', notice)

  function deskWindow(): BrowserWindow {
    const window = windows.get('desk')
    if (!window) throw new Error('The desk window is not open')
    return window
  }

  app.on('second-instance', () => {
    const window = windows.get('desk')
    if (window?.isMinimized()) window.restore()
    window?.focus()
  })

  return {
    send,
    logError,
    openWindow: audience.open,
    closeWindow: audience.close,
    isOpen: (kind) => windows.get(kind) !== undefined,
    lendKeys: audience.lendKeys,
    openPrintWindow: () => openPrintWindow(windows),
    printers: async () =>
      usualFirst((await deskWindow().webContents.getPrintersAsync()).map(({ name }) => name)),
    ...createDialogs(deskWindow),

    showPage(page) {
      for (const kind of ['overhead', 'lounge', 'print'] as const) windows.get(kind)?.destroy()
      void windows.load(deskWindow(), page)
    },

    showDesk(gate, page) {
      ipcMain.handle('call', (event, name: unknown, input: unknown) => {
        const kind = windows.kindOf(event)
        return kind && typeof name === 'string' ? gate(kind, name, input) : stranger
      })
      setMenu(dataDir, (action) => send('desk', { name: 'menu', payload: action }))
      openDeskWindow(windows, page).on('closed', () => app.quit())
    },
  }
}
