import { app, Menu, shell, type MenuItemConstructorOptions as Item } from 'electron'
import type { MenuAction } from '../ipc'
import { iconFile } from './windows/open'

const separator: Item = { type: 'separator' }

/** The page, or the text field in it, handles these keys. The menu only shows them. */
const leftToPage = { registerAccelerator: false }

export function setMenu(dataDir: string, act: (action: MenuAction) => void): void {
  const isMac = process.platform === 'darwin'
  const onPage = (label: string, action: MenuAction, accelerator?: string): Item => ({
    label,
    accelerator,
    ...leftToPage,
    click: () => act(action),
  })
  const editing = (...roles: Item['role'][]): Item[] => roles.map((role) => ({ role, ...leftToPage }))

  app.setAboutPanelOptions({
    applicationName: 'Lanedesk',
    applicationVersion: app.getVersion(),
    copyright: 'Free software under the MIT licence',
    iconPath: iconFile,
  })

  const menus: Item[] = [
    {
      label: '&File',
      submenu: [
        // macOS always registers an accelerator, and a bare letter would then fire inside text fields.
        onPage('&Open a lane…', 'open-lane', isMac ? undefined : 'O'),
        onPage('&Find a game', 'find', 'CmdOrCtrl+F'),
        onPage('&Print…', 'print', 'CmdOrCtrl+P'),
        separator,
        onPage('&Settings', 'settings'),
        separator,
        // The desk ends with its window, and closing that asks about unsaved typing.
        isMac ? { role: 'quit' } : { role: 'close', label: '&Quit', accelerator: 'Ctrl+Q' },
      ],
    },
    {
      label: '&Edit',
      submenu: [...editing('undo', 'redo'), separator, ...editing('cut', 'copy', 'paste', 'selectAll')],
    },
    {
      label: '&View',
      submenu: [
        onPage('&Overhead screen', 'overhead'),
        separator,
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'resetZoom' },
        { role: 'togglefullscreen' },
        ...(app.isPackaged ? [] : [separator, { role: 'toggleDevTools' } as const]),
      ],
    },
    {
      label: '&Help',
      submenu: [
        onPage('&Keys', 'keys'),
        { label: 'Show the &data folder', click: () => void shell.openPath(dataDir) },
        separator,
        { label: '&About Lanedesk', click: () => app.showAboutPanel() },
      ],
    },
  ]
  Menu.setApplicationMenu(Menu.buildFromTemplate(isMac ? [{ role: 'appMenu' }, ...menus] : menus))
}
