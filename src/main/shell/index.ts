import { app, ipcMain, Menu, type BrowserWindow, type WebContents } from 'electron'
import type { Connection, Entrance, Host, Refused, WindowKind } from '../ipc'
import { createAudienceWindows } from './windows/audience'
import { openConsoleWindow } from './windows/console'
import { openDeskWindow } from './windows/desk'
import { createDialogs } from './dialogs'
import { lockDown } from './lock-down'
import { openLog } from './log'
import { setMenu } from './menu'
import { openPrintWindow } from './windows/print'
import { usualFirst } from './usual-printer'
import { createWindows } from './windows/open'

export type { Entrance }

export interface ElectronShell extends Host {
  /** Once the app is ready: opens the desk's window, and waits until its page has its script or has given up. */
  showDesk(): Promise<void>
  /** Sends every window's calls through the gate. Those that come before it is there wait for it. */
  takeCalls(opening: Promise<Entrance>): void
}

const stranger: Refused = { ok: false, code: 'forbidden', message: 'This window cannot do that.' }

/** Call it before the app is ready. */
export function createElectronShell(dataDir: string): ElectronShell {
  const logError: Host['logError'] = openLog(dataDir)
  process.on('uncaughtException', (error) => logError('uncaught exception', error))
  process.on('unhandledRejection', (error) => logError('unhandled rejection', error))
  let onScript = (): void => undefined
  lockDown(() => onScript())
  // Otherwise Electron builds a menu of its own first.
  Menu.setApplicationMenu(null)

  const windows = createWindows(logError)
  const audience = createAudienceWindows(windows)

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
    logError,
    openWindow: (kind) => (kind === 'console' ? openConsoleWindow(windows) : audience.open(kind)),
    closeWindow: audience.close,
    isOpen: (kind) => windows.get(kind) !== undefined,
    lendKeys: audience.lendKeys,
    openPrintWindow: () => openPrintWindow(windows),
    printers: async () =>
      usualFirst((await deskWindow().webContents.getPrintersAsync()).map(({ name }) => name)),
    ...createDialogs(deskWindow),

    showPage(page) {
      for (const kind of ['overhead', 'lounge', 'print', 'console'] as const) windows.get(kind)?.destroy()
      void windows.load(deskWindow(), page)
    },

    showDesk() {
      setMenu(dataDir, (payload) =>
        windows.get('desk')?.webContents.send('notice', { name: 'menu', payload }),
      )
      const { webContents } = openDeskWindow(windows).on('closed', () => app.quit())
      return new Promise((resolve) => {
        onScript = () => void setImmediate(resolve)
        webContents.once('did-stop-loading', onScript)
      })
    },

    takeCalls(opening) {
      const connections = new WeakMap<WebContents, Connection>()

      function connect(session: Entrance, kind: WindowKind, contents: WebContents): Connection {
        const connection: Connection = { kind, send: (notice) => contents.send('notice', notice) }
        connections.set(contents, connection)
        contents.once('destroyed', session.connect(connection))
        return connection
      }

      ipcMain.handle('call', async (event, name: unknown, input: unknown, envelope: unknown) => {
        const kind = windows.kindOf(event)
        if (!kind || typeof name !== 'string') return stranger
        const session = await opening
        return session.call(
          connections.get(event.sender) ?? connect(session, kind, event.sender),
          name,
          input,
          envelope,
        )
      })
    },
  }
}
