import { powerSaveBlocker, screen, type BrowserWindow, type Display, type Rectangle } from 'electron'
import type { Windows } from './open'

export type AudienceKind = 'overhead' | 'lounge'

const titles: Record<AudienceKind, string> = { overhead: 'Lanedesk overhead', lounge: 'Lanedesk lounge' }

/** How long a window that is held by its frame may rest before the desk takes the keyboard back. */
const dragRestMs = 700

function isPointerOnFrame(window: BrowserWindow): boolean {
  const { x, y } = screen.getCursorScreenPoint()
  const isIn = (area: Rectangle): boolean =>
    x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height
  return isIn(window.getBounds()) && !isIn(window.getContentBounds())
}

/**
 * Calls `giveBack` when the window has taken the focus, or once it has been dragged. It cannot simply be made
 * unfocusable: Windows then gives it no mouse, and Linux keeps it above all others.
 */
function whenFocused(window: BrowserWindow, giveBack: () => void): void {
  let timer: NodeJS.Timeout | undefined
  function afterDrag(): void {
    clearTimeout(timer)
    if (window.isFocused()) timer = setTimeout(giveBack, dragRestMs)
  }
  window.on('focus', () => (isPointerOnFrame(window) ? afterDrag() : giveBack()))
  window.on('move', afterDrag).on('resize', afterDrag)
  window.on('blur', () => clearTimeout(timer)).on('closed', () => clearTimeout(timer))
}

/** The windows that customers watch. Each fills a display of its own, if there is one to spare. */
export function createAudienceWindows(windows: Windows) {
  const displayIds = new Map<AudienceKind, number>()

  let hasKeys: BrowserWindow | undefined

  function spareDisplay(): Display | undefined {
    const desk = windows.get('desk')
    const taken = [...displayIds.values(), desk && screen.getDisplayMatching(desk.getBounds()).id]
    return screen.getAllDisplays().find(({ id }) => !taken.includes(id))
  }

  function fillSpareDisplay(kind: AudienceKind, window: BrowserWindow): void {
    const display = spareDisplay()
    if (!display) return
    displayIds.set(kind, display.id)
    window.setFullScreen(false)
    window.setBounds(display.bounds)
    window.showInactive()
    window.setFullScreen(true)
  }

  /** A window whose display has gone would be moved over the desk, so it hides until one returns. */
  function followDisplays(kind: AudienceKind, window: BrowserWindow): void {
    function added(): void {
      if (!displayIds.has(kind)) fillSpareDisplay(kind, window)
    }
    function removed(_: unknown, display: Display): void {
      if (displayIds.get(kind) !== display.id) return
      displayIds.delete(kind)
      window.hide()
    }
    screen.on('display-added', added).on('display-removed', removed)
    window.on('closed', () => {
      screen.off('display-added', added).off('display-removed', removed)
      displayIds.delete(kind)
    })
  }

  function create(kind: AudienceKind): BrowserWindow {
    const { window } = windows.create(kind, {
      title: titles[kind],
      width: 1280,
      height: 720,
      useContentSize: true,
      backgroundColor: '#000',
    })
    whenFocused(window, () => window === hasKeys || windows.get('desk')?.focus())
    window.on('blur', () => {
      if (window === hasKeys) hasKeys = undefined
    })
    const blocker = powerSaveBlocker.start('prevent-display-sleep')
    window.on('closed', () => powerSaveBlocker.stop(blocker))
    followDisplays(kind, window)
    return window
  }

  return {
    open(kind: AudienceKind): void {
      const window = windows.get(kind) ?? create(kind)
      if (!displayIds.has(kind)) fillSpareDisplay(kind, window)
      if (displayIds.has(kind)) return
      window.setFullScreen(false)
      window.showInactive()
    },

    lendKeys(): void {
      hasKeys = windows.get('lounge')
      hasKeys?.focus()
    },

    close: (kind: AudienceKind): void => windows.get(kind)?.destroy(),
  }
}
