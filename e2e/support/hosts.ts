import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { _electron, type BrowserContext, type ElectronApplication, type Page } from '@playwright/test'
import { createHolder } from './holding.cjs'

export const root = resolve(__dirname, '../..')

export interface Controls {
  delayMs: number
  /** None until the clock is set. Unless it is held, it runs on. */
  time?: { heldAtMs?: number; offsetMs: number }
  /** How far someone has set the PC's clock, with no time passing. */
  jumpedMs: number
  env: Record<string, string>
  args: string[]
}

export const nowBy = ({ time }: Controls) => time?.heldAtMs ?? Date.now() + (time?.offsetMs ?? 0)

export interface Host {
  page: Page
  context: BrowserContext
  app?: ElectronApplication
  applyControls(): Promise<void>
  /** Answers the next file dialog. With no answer waiting, a dialog is cancelled. */
  chooseNext(path: string): void
  /** Sends the desk window notices, as main would, and waits until it has them. */
  notify(notices: unknown[]): Promise<void>
  quit(): Promise<void>
  kill(): Promise<void>
}

export async function startElectron(dataDir: string, scratchDir: string, controls: Controls): Promise<Host> {
  const files = []
  const write = (name, value) => writeFileSync(join(scratchDir, `${name}.json`), JSON.stringify(value))
  write('controls', controls)
  write('files', files)
  const app = await _electron.launch({
    args: ['-r', join(__dirname, 'instrument.cjs'), root, ...controls.args],
    env: { ...process.env, ...controls.env, LANEDESK_DATA: dataDir, E2E_CONTROLS: scratchDir },
  })
  let markerCount = 0
  const child = app.process()
  const exited = once(child, 'exit')
  const page = await app.firstWindow()
  return {
    app,
    page,
    context: app.context(),
    async applyControls() {
      write('controls', controls)
      await app.evaluate(() => globalThis.applyControls())
    },
    chooseNext(path) {
      files.push(path)
      write('files', files)
    },
    async notify(notices) {
      const marker = { name: `marker ${++markerCount}` }
      await page.evaluate(() => {
        if (window.noticeNames) return
        window.noticeNames = new Set()
        window.desk.listen(({ name }) => window.noticeNames.add(name))
      })
      await app.evaluate(
        ({ webContents }, notices) => {
          const desk = webContents
            .getAllWebContents()
            .find((contents) => contents.getURL().endsWith('/index.html'))
          for (const notice of notices) desk.send('notice', notice)
        },
        [...notices, marker],
      )
      await page.waitForFunction(({ name }) => window.noticeNames.has(name), marker, { polling: 5 })
    },
    quit: () => app.close(),
    async kill() {
      // Playwright starts the app as the leader of its own process group; on Windows, under a shell.
      process.kill(
        process.platform === 'win32' ? await app.evaluate(() => process.pid) : -child.pid,
        'SIGKILL',
      )
      await exited
    },
  }
}

export async function startBrowser(dataDir: string, _: string, controls: Controls): Promise<Host> {
  const { startBrowserHost } = require(join(root, 'out/main/browser-host.js'))
  const files = []
  const choose = async () => files.shift() ?? null
  const holder = createHolder()
  const envBefore = process.env
  process.env = { ...envBefore, ...controls.env }
  const { page, context, close } = await startBrowserHost({
    dataDir,
    headless: { width: 1366, height: 768 },
    clock: { now: () => nowBy(controls) },
    shell: { chooseFileToSave: choose, chooseFileToOpen: choose, chooseFolder: choose },
    async beforeCall(name, input) {
      if (controls.delayMs) await sleep(controls.delayMs)
      return holder(name, input)
    },
  })
  const quit = () => close().finally(() => (process.env = envBefore))
  return {
    page,
    context,
    applyControls: async () => {},
    chooseNext: (path) => files.push(path),
    notify: (notices) => page.evaluate((notices) => notices.forEach(window.hostNotice), notices),
    quit,
    kill: quit,
  }
}
