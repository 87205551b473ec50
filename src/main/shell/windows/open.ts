import { join } from 'node:path'
import { BrowserWindow, type BrowserWindowConstructorOptions, type IpcMainInvokeEvent } from 'electron'
import type { DeskPage, Shell, WindowKind } from '../../ipc'
import { origin, webPreferences } from '../lock-down'
import { pathOf } from '../pages'
import { regionalFormat } from '../regional-format'
import { keepAlive } from './revive'

/** A small copy of the installer's, which would take several times as long to load. */
export const iconFile = join(__dirname, '../../resources/window-icon.png')

/** The open windows: at most one of each kind. */
export function createWindows(logError: Shell['logError']) {
  const open = new Map<WindowKind, BrowserWindow>()

  const load = (window: BrowserWindow, page: WindowKind | DeskPage): Promise<void> =>
    window.loadURL(origin + pathOf(page)).catch((error: NodeJS.ErrnoException) => {
      // A page that another has taken the place of is no fault.
      if (error.code !== 'ERR_ABORTED') logError(`loading the ${page} page`, error)
    })

  return {
    load,
    get: (kind: WindowKind): BrowserWindow | undefined => open.get(kind),

    /** A hidden, locked-down window with its page on the way. `loaded` never rejects. */
    create(kind: WindowKind, options: BrowserWindowConstructorOptions) {
      const window = new BrowserWindow({
        title: 'Lanedesk',
        icon: iconFile,
        show: false,
        ...options,
        // Only the desk is in front, yet the others must keep drawing.
        webPreferences: {
          ...webPreferences,
          backgroundThrottling: kind === 'desk',
          additionalArguments: [`--regional-format=${regionalFormat() ?? ''}`],
        },
      })
      if (kind !== 'desk') window.removeMenu()
      open.set(kind, window)
      window.on('closed', () => open.get(kind) === window && open.delete(kind))
      if (kind !== 'print') keepAlive(window, logError)
      return { window, loaded: load(window, kind) }
    },

    /** The kind of window that sent a call, if it came from the top frame of one of the app's own pages. */
    kindOf({ sender, senderFrame }: IpcMainInvokeEvent): WindowKind | undefined {
      if (!senderFrame || senderFrame.parent) return undefined
      for (const [kind, window] of open) {
        if (window.webContents === sender && senderFrame.url.startsWith(`${origin}/`)) return kind
      }
      return undefined
    },
  }
}

export type Windows = ReturnType<typeof createWindows>
