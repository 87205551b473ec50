import type { Locator, Page } from '@playwright/test'

/**
 * Two real clicks on one spot, the second after `between` has seen what the first did. They carry times 200 ms
 * apart however slow the PC is, and `clickCount` is 1 for a touch screen whose taps the system does not count.
 */
export async function doubleClick(target: Locator, between: () => Promise<unknown>, clickCount = 2) {
  const page = target.page()
  await target.hover()
  const { x, y, width, height } = await target.boundingBox()
  const session = await page.context().newCDPSession(page)
  const startSeconds = Date.now() / 1000
  async function click(count, timestamp) {
    for (const type of ['mousePressed', 'mouseReleased'] as const) {
      const at = { x: x + width / 2, y: y + height / 2, timestamp }
      await session.send('Input.dispatchMouseEvent', { type, button: 'left', clickCount: count, ...at })
    }
  }

  await page.evaluate(() => (window.isHandDown = true))
  await click(1, startSeconds)
  await between()
  await click(clickCount, startSeconds + 0.2)
  await page.evaluate(() => (window.isHandDown = false))
  await session.detach()
}

/** The same for two presses of Enter. */
export async function doubleEnter(page: Page, between: () => Promise<unknown>) {
  const session = await page.context().newCDPSession(page)
  const startSeconds = Date.now() / 1000
  async function enter(timestamp) {
    const key = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13, timestamp }
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', text: '\r', ...key })
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key })
  }

  await page.evaluate(() => (window.isHandDown = true))
  await enter(startSeconds)
  await between()
  await enter(startSeconds + 0.2)
  await page.evaluate(() => (window.isHandDown = false))
  await session.detach()
}
