import { setTimeout as sleep } from 'node:timers/promises'
import { app, type BrowserWindow } from 'electron'

/** A page that has hung must not keep its window open. */
const answerMs = 2000

/** `beforeunload` would hold up reloading and quitting too. */
const mayClose = "dispatchEvent(new Event('closing', { cancelable: true }))"

/**
 * Lets the page hold back a close, to ask about unsaved typing and then close the window itself. Only someone's
 * closing of the window is held: not a quit, a signal, the PC's shutdown or a change of page.
 */
export function askBeforeClosing(window: BrowserWindow): void {
  let isFree = false
  app.once('before-quit', () => (isFree = true))

  async function askPage(): Promise<void> {
    const answer: Promise<unknown> = window.webContents.executeJavaScript(mayClose).catch(() => true)
    const isHeld = (await Promise.race([answer, sleep(answerMs)])) === false
    if (window.isDestroyed()) return
    if (isHeld) return window.show()
    isFree = true
    window.close()
  }

  window.on('close', (event) => {
    if (isFree || window.webContents.isCrashed()) return
    event.preventDefault()
    void askPage()
  })
}
