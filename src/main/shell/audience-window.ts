import { powerSaveBlocker, screen, type BrowserWindow, type Display } from 'electron'
import type { Windows } from './windows'

export type AudienceKind = 'overhead' | 'lounge'

const titles: Record<AudienceKind, string> = { overhead: 'Lanedesk overhead', lounge: 'Lanedesk lounge' }

// On Linux an unfocusable window stays above all others, so there the focus is handed back instead.
const isAlwaysFocusable = process.platform === 'linux'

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
      focusable: isAlwaysFocusable,
    })
    window.on('focus', () => window === hasKeys || windows.get('desk')?.focus())
    window.on('blur', () => {
      if (window !== hasKeys) return
      hasKeys = undefined
      window.setFocusable(isAlwaysFocusable)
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
      hasKeys?.setFocusable(true)
      hasKeys?.focus()
    },

    close: (kind: AudienceKind): void => windows.get(kind)?.destroy(),
  }
}
