import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import WebSocket from 'ws'
import { expectTotals, openLane, setUp } from './attendant'
import { expect, pdfText, test } from './support'
import { freePort, houseName, linkFor, startWithConsoles, underHouseName } from './support/consoles'

test.use({ autoStart: false })
test.skip(!process.env.E2E_FIREFOX, 'E2E_FIREFOX names no Firefox.')
test.setTimeout(240_000)

/** Playwright drives only its own build of Firefox, so this speaks WebDriver BiDi to an ordinary one. */
async function startFirefox(scratchDir: string) {
  const [profile, port] = [join(scratchDir, 'firefox'), await freePort()]
  const preferences = {
    'network.dns.localDomains': houseName,
    'network.dns.disabled': true,
    'network.dns.disableIPv6': true,
    'network.trr.mode': 5,
    'network.proxy.type': 0,
    'browser.download.folderList': 2,
    'browser.download.dir': scratchDir,
  }
  mkdirSync(profile)
  const lines = Object.entries(preferences).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  )
  writeFileSync(join(profile, 'user.js'), lines.join('\n'))
  const args = [
    '--headless',
    '--no-remote',
    '--profile',
    profile,
    '--remote-debugging-port',
    String(port),
    'about:blank',
  ]
  const child = spawn(process.env.E2E_FIREFOX, args, { stdio: 'ignore' })
  const exited = once(child, 'exit')
  let socket
  let count = 0
  const send = (method, params) =>
    new Promise((resolve, reject) => {
      const id = ++count
      socket.on('message', function heard(data) {
        const message = JSON.parse(data)
        if (message.id !== id) return
        socket.off('message', heard)
        if (message.error) reject(new Error(message.message))
        else resolve(message.result)
      })
      socket.send(JSON.stringify({ id, method, params }))
    })
  const connect = () =>
    expect(() => once((socket = new WebSocket(`ws://127.0.0.1:${port}/session`)), 'open')).toPass({
      timeout: 90_000,
    })
  return { send, connect, stop: () => (child.kill(), exited) }
}

test('in Firefox, three names are typed and a game is tapped out and saved', async ({ desk }, testInfo) => {
  await startWithConsoles(desk)
  await setUp(desk)
  await openLane(desk)
  const { send, connect, stop } = await startFirefox(desk.scratchDir)
  try {
    await connect()
    await send('session.new', { capabilities: {} })
    const [{ context }] = (await send('browsingContext.getTree', {})).contexts
    await send('browsingContext.setViewport', { context, viewport: { width: 360, height: 640 } })
    await send('browsingContext.navigate', {
      context,
      url: underHouseName(await linkFor(desk, 1)),
      wait: 'complete',
    })

    const read = async (expression) =>
      (await send('script.evaluate', { expression, target: { context }, awaitPromise: false })).result?.value
    const act = (source) => send('input.performActions', { context, actions: [source] })
    async function tap(words) {
      const middle = `(() => {
        const { x, y, width, height } = [...document.querySelectorAll('button:enabled:not([aria-disabled=true]), a, input')]
          .find((each) => (each.placeholder ?? each.textContent).includes(${JSON.stringify(words)}) && !each.closest('table'))
          .getBoundingClientRect()
        return [x + width / 2, y + height / 2].map(Math.round).join()
      })()`
      await expect.poll(() => read(middle), { message: words, intervals: [50], timeout: 30_000 }).toBeTruthy()
      const [x, y] = (await read(middle)).split(',').map(Number)
      const actions = [
        { type: 'pointerMove', x, y },
        ...['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 })),
      ]
      await act({ type: 'pointer', id: 'finger', parameters: { pointerType: 'touch' }, actions })
    }

    await tap('Name')
    const keys = [...'Maria\uE007Dev\uE007Zoë'].flatMap((value) =>
      ['keyDown', 'keyUp'].map((type) => ({ type, value })),
    )
    await act({ type: 'key', id: 'keyboard', actions: keys })
    await tap('Let’s bowl')
    for (const [frame, maria] of ['81', '6/', 'X', 'X', '35', '9/', 'X', '6/', 'X', '7/9'].entries()) {
      for (const key of `${maria}9–${frame === 9 ? 'XXX' : 'X'}`) await tap(key)
      if (frame !== 4) continue
      const { data } = await send('browsingContext.captureScreenshot', { context })
      writeFileSync(testInfo.outputPath('firefox.png'), data, 'base64')
    }
    const totals = [9, 29, 52, 70, 78, 98, 118, 138, 158, 177]
    await expectTotals(desk.page, 'Maria', totals)
    await expect.poll(() => read('document.body.innerText')).toContain('Zoë wins with 300.')
    expect(await read('[isSecureContext, document.documentElement.scrollWidth].join()')).toBe('false,360')

    await tap('Save sheet')
    // Or it would be taken for the second half of a double tap.
    await sleep(500)
    await tap('Save as a PDF')
    const saved = join(desk.scratchDir, 'Bowling sheet 1.pdf')
    await expect.poll(() => (existsSync(saved) ? statSync(saved).size : 0)).toBeGreaterThan(0)
    expect(await pdfText(saved)).toMatch(new RegExp(totals.join('\\s+')))
  } finally {
    await stop()
  }
})
