import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { chromium, expect, type Browser, type Page } from '@playwright/test'
import { findBrowser } from '../../scripts/browser-host/find-browser.mjs'
import { liftHand, type Desk } from './desk'

/** `localhost` and 127.0.0.1 count as secure contexts, which a house's own address does not. */
export const houseName = 'lanes.test'

export const underHouseName = (link: string) => link.replace('127.0.0.1', houseName)

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await new Promise((resolve) => server.close(resolve))
  return port
}

/** Starts the desk with consoles on, and gives their address. */
export async function startWithConsoles(desk: Desk) {
  const endpoint = `127.0.0.1:${await freePort()}`
  await desk.start({ env: { LANEDESK_CONSOLES: endpoint } })
  await expect.poll(async () => (await desk.call('consoles.setUp')).server.is).toBe('on')
  return `http://${endpoint}/`
}

/** In Settings › Lane consoles: turns them on, on this PC alone, and gives their address. */
export async function turnConsolesOn({ page }: Desk) {
  const port = await freePort()
  await page.getByLabel('This PC’s address').selectOption('127.0.0.1')
  await page.getByLabel('Port').fill(String(port))
  await expect(page.getByLabel('This PC’s address')).toHaveValue('127.0.0.1')
  await page.getByRole('button', { name: 'Turn consoles on' }).click()
  const url = `http://127.0.0.1:${port}/`
  await expect(page.getByText(`On at ${url}`)).toBeVisible()
  return url
}

/** What the QR code of the party on a lane holds. */
export async function linkFor(desk: Desk, lane: number) {
  const [{ tile }] = await desk.call('floor.lanes', [lane])
  const codes = await desk.call('consoles.codes', { visitId: tile.play.visitId })
  return codes.find((code) => code.lane === lane).link
}

/** Reads the QR code in a picture, as a camera would. */
export const scan = (picture: string) =>
  execFileSync('zbarimg', ['--quiet', '--raw', '--nodbus', '-Sdisable', '-Sqrcode.enable', picture], {
    encoding: 'utf8',
  }).trim()

export const sizes = {
  phone: { width: 360, height: 640 },
  tablet: { width: 1024, height: 768 },
  upright: { width: 768, height: 1024 },
  tv: { width: 1920, height: 1080 },
}

/** A browser that can reach the desk under a made-up name, and nothing else. */
export const launchGuestBrowser = () =>
  chromium.launch({
    executablePath: findBrowser(),
    args: [
      '--disable-background-networking',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${houseName} 127.0.0.1, MAP * ~NOTFOUND`,
    ],
  })

/** Takes away the library calls that Chrome 90 and Safari 15.0 lack. */
function ageBrowser() {
  for (const name of ['at', 'findLast', 'findLastIndex', 'toSorted', 'toReversed', 'toSpliced', 'with'])
    delete Array.prototype[name]
  delete String.prototype.at
  delete Object.hasOwn
  delete Object.groupBy
  delete Promise.withResolvers
  delete window.structuredClone
}

/** The browser counts quick taps on one spot, and a console drops the second of two. A test's taps are each meant. */
function countEachTapAlone() {
  for (const type of ['mousedown', 'mouseup', 'click'])
    addEventListener(
      type,
      (event) => event.detail > 1 && Object.defineProperty(event, 'detail', { value: 1 }),
      true,
    )
}

/** A device of its own, with its own storage, at that link. Its uncaught exceptions fail the test. */
export async function openDevice(
  browser: Browser,
  desk: Desk,
  link: string,
  size: keyof typeof sizes = 'phone',
) {
  const context = await browser.newContext({
    viewport: sizes[size],
    hasTouch: size !== 'tv',
    isMobile: size === 'phone',
    deviceScaleFactor: size === 'phone' ? 2 : 1,
  })
  context.setDefaultTimeout(30_000)
  context.on('weberror', (error) => desk.pageErrors.push(error.error().stack))
  for (const script of [ageBrowser, liftHand, countEachTapAlone]) await context.addInitScript(script)
  const page = await context.newPage()
  await page.goto(underHouseName(link))
  return page
}

export const pairingCodeOn = async (page: Page) =>
  (await page.getByRole('region', { name: 'Pairing code' }).locator('strong').innerText()).replace(' ', '')

/** In Settings › Lane consoles: gives a lane the tablet, which is showing its code. */
export async function pairTablet({ page }: Desk, tablet: Page, lane: number) {
  await page.getByRole('button', { name: 'Pair a tablet or TV' }).click()
  await page.keyboard.type(await pairingCodeOn(tablet))
  await page.getByRole('textbox', { name: 'Lanes' }).fill(String(lane))
  await page.keyboard.press('Enter')
  await expect(tablet.getByRole('region', { name: `Lane ${lane}` })).toContainText('See the desk')
  await expect(page.getByRole('dialog')).toBeHidden()
}

const keyNames = { x: /strike/, '/': /spare/, '-': /miss/, f: /foul/ }

/** Taps balls, written as at the desk: `816/x`. */
export async function tapBalls(within, keys: string) {
  for (const key of keys)
    await within
      .getByRole('group', { name: 'Keypad' })
      .getByRole('button', { name: keyNames[key] ?? key })
      .tap()
}
