import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, statSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expectMarks, openLane, setUp } from './attendant'
import { expect, test } from './support'
import { root } from './support/hosts'

const inDeskWindow = async (desk, work) => (await desk.app.browserWindow(desk.page)).evaluate(work)

test('a page can reach nothing but its own calls @electron', async ({ desk }) => {
  const requests = []
  const server = createServer((request, response) => response.end(String(requests.push(request.url))))
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const url = `http://127.0.0.1:${server.address().port}/`
  await setUp(desk)

  const reach = await desk.page.evaluate(async (url) => {
    const load = (tag, src) =>
      new Promise((resolve) => {
        const element = Object.assign(document.createElement(tag), { src })
        element.onload = element.onerror = ({ type }) => resolve(type)
        document.body.append(element)
      })
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.ranInline = true' }))
    return {
      node: [typeof require, typeof process],
      bridge: Object.keys(window.desk),
      ranInline: 'ranInline' in window,
      fetch: await fetch(url).then(
        () => 'load',
        () => 'error',
      ),
      image: await load('img', url),
      mainsCode: await load('script', '/..%2Fmain/index.js'),
      popUp: window.open(url),
      permission: await Notification.requestPermission(),
      printWindowsCall: (await window.desk.call('printing.document')).code,
    }
  }, url)
  expect(reach).toEqual({
    node: ['undefined', 'undefined'],
    bridge: ['call', 'listen', 'locale'],
    ranInline: false,
    fetch: 'error',
    image: 'error',
    mainsCode: 'error',
    popUp: null,
    permission: 'denied',
    printWindowsCall: 'forbidden',
  })

  const stranger = await desk.app.evaluate(
    async ({ BrowserWindow }, [preload, url]) => {
      const window = new BrowserWindow({ show: false, webPreferences: { preload } })
      await window.loadURL('lanedesk://app/recovery.html')
      const { code } = await window.webContents.executeJavaScript("desk.call('settings.get')")
      const navigation = new Promise((resolve) =>
        window.webContents.on('will-navigate', (event) => resolve(event.defaultPrevented)),
      )
      void window.webContents.executeJavaScript(`location.href = '${url}'`)
      return { code, isNavigationStopped: await navigation }
    },
    [join(root, 'out/preload/index.js'), url],
  )
  expect(stranger).toEqual({ code: 'forbidden', isNavigationStopped: true })
  expect(requests).toEqual([])
})

test.describe('on a fresh profile', () => {
  test.use({ autoStart: false })

  test('the net log shows no request to any host @electron', async ({ desk }) => {
    const netLog = join(desk.scratchDir, 'net.json')
    await desk.start({ args: [`--log-net-log=${netLog}`] })
    await desk.page.keyboard.type('Mapel Lanes')
    await setUp(desk)
    await openLane(desk, 'Maria')
    await desk.page.keyboard.type('72')
    await expectMarks(desk.page, 'Maria', '72')
    await desk.page.keyboard.press('Control+p')
    desk.saveNextFileAs('sheet.pdf')
    await desk.page.getByRole('button', { name: 'Save as PDF' }).click()
    await expect(desk.page.getByText(/^Saved as/)).toBeVisible()
    await desk.quit()

    const { constants, events } = JSON.parse(readFileSync(netLog, 'utf8'))
    const names = Object.fromEntries(
      Object.entries(constants.logEventTypes).map(([name, type]) => [type, name]),
    )
    const traffic = events.filter(({ type }) =>
      /^(URL_REQUEST|REQUEST_ALIVE|HOST_RESOLVER|DNS_TRANS|TCP_|UDP_)/.test(names[type]),
    )
    expect(traffic).toEqual([])
  })
})

test('a crashed page comes back by itself, with its scores @electron', async ({ desk }) => {
  await setUp(desk)
  await openLane(desk, 'Maria')
  await desk.page.keyboard.type('xx7')
  await expectMarks(desk.page, 'Maria', 'X X 7')
  // Playwright gives up on a page that has crashed, so main reads the new one.
  const text = await desk.app.evaluate(async ({ webContents }) => {
    const [contents] = webContents.getAllWebContents()
    const reloaded = new Promise((resolve) => contents.once('did-finish-load', resolve))
    process.kill(contents.getOSProcessId(), 'SIGKILL')
    await reloaded
    return contents.executeJavaScript(`new Promise(function read(done) {
      document.querySelector('[role=row], tr') ? done(document.body.innerText) : setTimeout(read, 20, done)
    })`)
  })
  expect(text).toMatch(/Maria[^]*\b27\b[^]*\b44\b[^]*\b51\b/)
  expect(readFileSync(join(desk.dataDir, 'logs/main.log'), 'utf8')).toContain("a page's process ended")
})

test('a second launch focuses the first, the menu acts on the page, and the size is remembered @electron', async ({
  desk,
}) => {
  await setUp(desk)
  await inDeskWindow(desk, (window) => void (window.focus = () => (globalThis.wasFocused = true)))
  const env = { ...process.env, LANEDESK_DATA: desk.dataDir }
  const [status] = await once(
    spawn(process.execPath, [join(root, 'bin/lanedesk.js'), '--disable-gpu'], { env, stdio: 'ignore' }),
    'exit',
  )
  expect(status).toBe(0)
  await expect.poll(() => desk.app.evaluate(() => globalThis.wasFocused)).toBe(true)

  await desk.app.evaluate(({ Menu }) => {
    const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items)
    items.find(({ label }) => label === '&Settings').click()
  })
  await expect(desk.page.getByRole('heading', { name: 'Settings' })).toBeVisible()

  await inDeskWindow(desk, (window) => window.setSize(1024, 640))
  await expect.poll(() => desk.page.evaluate(() => outerWidth)).toBe(1024)
  await desk.restart()
  expect(await inDeskWindow(desk, (window) => window.getSize())).toEqual([1024, 640])
})

test('while the system refuses writes a ball is refused, and afterwards entry resumes @electron', async ({
  desk,
}) => {
  test.skip(process.platform !== 'linux', 'It needs prlimit.')
  await setUp(desk)
  await openLane(desk, 'Maria')
  // The log is made larger than any file of Chromium's, and a reader stops it from starting over.
  const history = join(desk.dataDir, 'lanedesk.sqlite')
  const reader = new Database(history).exec('BEGIN; SELECT * FROM lines')
  new Database(history).exec('CREATE TABLE padding AS SELECT zeroblob(30000000); DROP TABLE padding').close()
  // The signal that comes with the refusal would end the process, which a bad disk does not.
  const pid = await desk.app.evaluate(() => process.on('SIGXFSZ', () => {}).pid)
  const limitFileSize = (limit) => execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${limit}:`])
  limitFileSize(statSync(`${history}-wal`).size)
  await desk.page.keyboard.type('8')
  await expect(desk.page.getByRole('alert').filter({ hasText: 'was not saved' })).toBeVisible()
  limitFileSize('unlimited')
  reader.close()
  await desk.page.keyboard.type('72')
  await expectMarks(desk.page, 'Maria', '72')
  await desk.kill()
  await desk.start()
  await expectMarks(desk.page, 'Maria', '72')
})

test('the overhead window takes a spare display, and hides while that is unplugged @electron', async ({
  desk,
}) => {
  const plug = (isIn) =>
    desk.app.evaluate(({ screen }, isIn) => {
      const main = screen.getPrimaryDisplay()
      const television = { id: main.id + 1, bounds: { x: 600, y: 300, width: 800, height: 450 } }
      screen.getAllDisplays = () => (isIn ? [main, television] : [main])
      screen.emit(isIn ? 'display-added' : 'display-removed', {}, television)
    }, isIn)
  await setUp(desk)
  await plug(true)
  await desk.call('overhead.show')
  const window = await desk.app.browserWindow(await desk.window('overhead'))
  const state = () =>
    window.evaluate((window) => ({ isVisible: window.isVisible(), isFocused: window.isFocused() }))
  await expect.poll(state).toEqual({ isVisible: true, isFocused: false })
  await plug(false)
  await expect.poll(state).toEqual({ isVisible: false, isFocused: false })
  await plug(true)
  await expect.poll(state).toEqual({ isVisible: true, isFocused: false })
})

test('closing the window asks about what was typed, once @electron', async ({ desk }) => {
  const { page } = desk
  const close = () => inDeskWindow(desk, (window) => window.close())
  const question = page.getByRole('dialog', { name: 'Discard what you typed?' })
  await page.getByLabel('Centre name').fill('Birch Lanes')
  await close()
  await question.press('Escape')
  await expect(page.getByLabel('Centre name')).toHaveValue('Birch Lanes')
  await close()
  await expect(question).toBeVisible()
  await close()
  await expect(question).toHaveCount(1)
  const exited = once(desk.app.process(), 'exit')
  // Not waited for, since the page is gone before it could answer.
  await question
    .getByRole('button', { name: 'Discard' })
    .evaluate((button) => void setTimeout(() => button.click()))
  expect(await exited).toEqual([0, null])
})

test('a new desk offers nothing that is not set up, and keeps a typed name from the demo', async ({
  desk,
}) => {
  const { page } = desk
  await page.getByLabel('Centre name').fill('Birch Lanes')
  await page.getByRole('button', { name: 'Look around a demo centre' }).click()
  await page.getByRole('dialog', { name: 'Discard what you typed?' }).press('Escape')
  await page.getByRole('button', { name: 'Open the desk' }).click()
  await expect(page.getByRole('heading', { name: 'Birch Lanes' })).toBeVisible()
  await expect(page.getByRole('navigation', { name: 'Screens' })).not.toContainText('Till')

  await page.keyboard.type('o')
  await expect(page.getByRole('dialog')).toContainText('Bumpers')
  await expect(page.getByRole('dialog')).not.toContainText(/Baker|At the lane|shoes|Package/)
})
