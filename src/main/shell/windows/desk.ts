import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { app, nativeTheme, screen, type BrowserWindow } from 'electron'
import { askBeforeClosing } from './closing'
import { usablePlacement, type Placement } from './placement'
import type { Windows } from './open'

const firstSize = { width: 1366, height: 768 }
const titleBarHeight = 32

const placementFile = (): string => join(app.getPath('userData'), 'window.json')

function savedPlacement(): Placement | undefined {
  try {
    const workAreas = screen.getAllDisplays().map((display) => display.workArea)
    return usablePlacement(JSON.parse(readFileSync(placementFile(), 'utf8')), workAreas)
  } catch {
    return undefined
  }
}

/** Saves as the window changes rather than at quit, since many desks are simply switched off. */
function rememberPlacement(window: BrowserWindow): void {
  let timer: NodeJS.Timeout | undefined
  function save(): void {
    clearTimeout(timer)
    const placement: Placement = { ...window.getNormalBounds(), maximized: window.isMaximized() }
    try {
      writeFileSync(placementFile(), JSON.stringify(placement))
    } catch {
      // On a full disk the desk has worse to report than a forgotten window size.
    }
  }
  function saveSoon(): void {
    clearTimeout(timer)
    timer = setTimeout(save, 500)
  }
  window.on('resize', saveSoon).on('move', saveSoon).on('close', save)
  window.on('closed', () => clearTimeout(timer))
}

export function openDeskWindow(windows: Windows): BrowserWindow {
  const saved = savedPlacement()
  const { workArea } = screen.getPrimaryDisplay()
  const room = { width: workArea.width, height: workArea.height - titleBarHeight }
  const fits = room.width >= firstSize.width && room.height >= firstSize.height
  const { window } = windows.create('desk', {
    ...(saved ?? {
      width: Math.min(firstSize.width, room.width),
      height: Math.min(firstSize.height, room.height),
      useContentSize: true,
    }),
    minWidth: Math.min(1024, room.width),
    minHeight: Math.min(600, room.height),
    // Alt with a menu's letter brings it out. Always shown, it would cost a bowler's row on a small display.
    autoHideMenuBar: true,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#12171f' : '#f2f1ec',
  })
  // A bare tap of Alt would move the keyboard to the menu, and the next balls with it.
  window.webContents.on('before-input-event', (event, { key }) => key === 'Alt' && event.preventDefault())
  if (saved?.maximized ?? !fits) window.maximize()
  window.show()
  rememberPlacement(window)
  askBeforeClosing(window)
  return window
}
