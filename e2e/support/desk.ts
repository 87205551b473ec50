import { join } from 'node:path'
import { expect } from '@playwright/test'
import { holdLongTimeouts, setDate } from './clock.cjs'
import { nowBy, startBrowser, startElectron, type Controls, type Host } from './hosts'

/** A test is faster than any hand, so two clicks on one spot, or two Enters, would pass for a double. A real one still does. */
export function liftHand() {
  const lift = (type, moveOn) =>
    addEventListener(type, (event) => event.isTrusted && !window.isHandDown && moveOn(event), true)
  lift('mouseup', () => dispatchEvent(new PointerEvent('pointermove', { clientX: -100, clientY: -100 })))
  lift(
    'keyup',
    ({ key }) =>
      key === 'Enter' && document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Shift' })),
  )
}

/** The running app, driven alike on either host. With `holdsClock`, a clock that is set stands still. */
export function createDesk(hostName: string, scratchDir: string, { holdsClock = false } = {}) {
  const dataDir = join(scratchDir, 'data')
  // No test can reach the PC's real printers. One that prints starts a CUPS server on this socket.
  const env = { CUPS_SERVER: join(scratchDir, 'cups.sock') }
  const controls: Controls = { delayMs: 0, jumpedMs: 0, env, args: [] }
  const pageErrors: string[] = []
  let host: Host | undefined

  async function stop(how: 'quit' | 'kill') {
    const stopping = host
    host = undefined
    await stopping?.[how]()
  }

  /** Now and in pages to come, which covers a page that the app replaces or closes meanwhile. */
  async function inEveryPage(script, argument?) {
    await host.context.addInitScript(script, argument)
    for (const page of host.context.pages())
      await page.evaluate(script, argument).catch((error) => {
        if (!page.isClosed() && !error.message.includes('context was destroyed')) throw error
      })
  }

  const desk = {
    dataDir,
    scratchDir,
    /** Exceptions that no page caught. Any at all fail the test. */
    pageErrors,

    /** The desk window. It is a new page after each start. */
    get page() {
      return host.page
    },

    /** For tests tagged @electron. */
    get app() {
      return host.app
    },

    get isRunning() {
      return host !== undefined
    },

    /** `env` and `args` are kept for later starts. */
    async start(launch: Partial<Pick<Controls, 'env' | 'args'>> = {}) {
      Object.assign(controls, launch, { env: { ...controls.env, ...launch.env } })
      host = await (hostName === 'electron' ? startElectron : startBrowser)(dataDir, scratchDir, controls)
      host.context.on('weberror', (error) => pageErrors.push(error.error().stack ?? error.error().message))
      host.context.setDefaultTimeout(30_000)
      await host.page.waitForURL(/(index|recovery)\.html$/)
      await inEveryPage(liftHand)
      if (controls.time) await inEveryPage(setDate, controls.time)
      if (holdsClock) await inEveryPage(holdLongTimeouts)
    },

    quit: () => stop('quit'),
    kill: () => stop('kill'),

    async restart(launch?: Partial<Pick<Controls, 'env' | 'args'>>) {
      await desk.quit()
      await desk.start(launch)
    },

    /**
     * A call through the page's bridge, for seeding. It throws on a refusal. Its notices are passed on
     * to the page, so the screen follows. `confirmed: true` in the input says yes to whatever the call asks.
     */
    async call(name, input?) {
      const answer = await host.page.evaluate(
        async ([name, input]) => {
          const first = await window.desk.call(name, input)
          return input?.confirmed && first.question
            ? window.desk.call(name, input, { confirms: first.question.digest })
            : first
        },
        [name, input],
      )
      if (!answer.ok) throw new Error(`${name} was refused (${answer.code}): ${answer.message}`)
      const notices = JSON.parse(answer.notices ?? '[]')
      if (notices.length > 0) await host.notify(notices)
      return answer.value
    },

    async delayCalls(ms: number) {
      controls.delayMs = ms
      await host.applyControls()
    },

    now: () => nowBy(controls),

    /** Sets the time in main and in every page, across restarts too. */
    async setClock(date: Date | string | number) {
      const atMs = new Date(date).getTime()
      controls.time = { heldAtMs: holdsClock ? atMs : undefined, offsetMs: atMs - Date.now() }
      if (!host) return
      await host.applyControls()
      await inEveryPage(setDate, controls.time)
    },

    letPass: (ms: number) => desk.setClock(desk.now() + ms),

    /** As `setClock`, but no time passes: someone has set the PC's clock. For tests tagged @electron. */
    async jumpClock(date: Date | string | number) {
      controls.jumpedMs += new Date(date).getTime() - desk.now()
      await desk.setClock(date)
    },

    saveNextFileAs(name: string) {
      const path = join(scratchDir, name)
      host.chooseNext(path)
      return path
    },

    /** Answers the next dialog that asks for a file or a folder. */
    openNextFile: (path: string) => host.chooseNext(path),

    /** Waits for a window of that kind. */
    async window(kind: 'overhead' | 'lounge' | 'print' | 'console') {
      const find = () => host.context.pages().find((page) => page.url().endsWith(`/${kind}.html`))
      await expect.poll(find, { message: `the ${kind} window opens` }).toBeDefined()
      return find()
    },
  }
  return desk
}

export type Desk = ReturnType<typeof createDesk>
