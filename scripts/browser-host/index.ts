import { execFile } from 'node:child_process'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { chromium, type BrowserContext, type Page } from '@playwright/test'
import type { Clock, Connection, Host, Shell, WindowKind } from '../../src/main/ipc'
import { openSession, systemClock } from '../../src/main/session'
import { openLog } from '../../src/main/shell/log'
import { pathOf, readPageFile } from '../../src/main/shell/pages'
import { usualFirst } from '../../src/main/shell/usual-printer'
import { dataFolder } from '../../src/main/store'
import { findBrowser } from './find-browser.mjs'
import { askForPath, deliver, installBridge } from './page'

export interface HostOptions {
  readonly dataDir?: string
  readonly clock?: Clock
  /** A page of this size with no window, in place of a window on the screen. */
  readonly headless?: { width: number; height: number }
  /** Parts of the shell to use in place of the host's own. */
  readonly shell?: Partial<Shell>
  /** Awaited before each call reaches the gate. An answer that it gives stands in for the gate's. */
  beforeCall?(name: string, input: unknown): Promise<unknown>
}

export interface BrowserHost {
  readonly context: BrowserContext
  readonly page: Page
  close(): Promise<void>
}

const origin = 'https://lanedesk.invalid'

function launch(dataDir: string, headless: HostOptions['headless']): Promise<BrowserContext> {
  const executablePath = findBrowser()
  if (!executablePath) throw new Error('The browser host needs Chromium, Chrome or Edge, and found none.')
  const isRoot = process.getuid?.() === 0
  return chromium.launchPersistentContext(join(dataDir, 'browser-profile'), {
    executablePath,
    headless: Boolean(headless),
    viewport: headless ?? null,
    chromiumSandbox: !headless && !isRoot,
    colorScheme: null,
    args: [
      '--disable-background-networking',
      '--host-resolver-rules=MAP * ~NOTFOUND',
      ...(headless ? ['--disable-gpu'] : ['--app=data:text/html,', '--window-size=1366,800']),
      ...(isRoot ? ['--test-type'] : []),
    ],
  })
}

async function cupsPrinters(): Promise<string[]> {
  const { stdout } = await promisify(execFile)('lpstat', ['-e']).catch(() => ({ stdout: '' }))
  return usualFirst(stdout.split('\n').filter(Boolean))
}

/** Runs the real desk in this process, and its real pages in an installed browser. It opens no port. */
export async function startBrowserHost(options: HostOptions = {}): Promise<BrowserHost> {
  const { dataDir = dataFolder(), clock = systemClock } = options
  const logError = openLog(dataDir)
  const context = await launch(dataDir, options.headless)
  const deskPage = context.pages()[0] ?? (await context.newPage())
  const pages = new Map<WindowKind, Page>([['desk', deskPage]])

  async function open(kind: WindowKind): Promise<Page> {
    const page = await context.newPage()
    pages.set(kind, page)
    page.on('close', () => pages.get(kind) === page && pages.delete(kind))
    if (kind === 'console') await page.setViewportSize({ width: 360, height: 680 })
    await page.goto(origin + pathOf(kind))
    return page
  }

  const ask = (title: string, name = ''): Promise<string | null> =>
    deskPage.evaluate(askForPath, { title, suggestion: join(homedir(), name) })

  // A page that is closing or reloading misses its notice, as it does in Electron.
  const missed = (): void => undefined

  const host: Host = {
    showPage(page) {
      for (const other of pages.values()) if (other !== deskPage) other.close().catch(missed)
      deskPage.goto(origin + pathOf(page)).catch(missed)
    },
    logError,
    openWindow: (kind) => void (pages.has(kind) || open(kind).catch((error) => logError(kind, error))),
    closeWindow: (kind) => void pages.get(kind)?.close(),
    isOpen: (kind) => pages.has(kind),
    lendKeys() {},
    async openPrintWindow() {
      const page = await open('print')
      return {
        pdf: () => page.pdf({ preferCSSPageSize: true, printBackground: true }),
        close: () => void page.close().catch(missed),
      }
    },
    printers: cupsPrinters,
    chooseFileToSave: ({ title, name }) => ask(title, name),
    chooseFileToOpen: ({ title }) => ask(title),
    chooseFolder: ask,
    ...options.shell,
  }

  const session = openSession({ dataDir, host, clock })
  const closed = new Promise<void>((resolve) => context.on('close', () => resolve(session.close())))
  deskPage.on('close', () => void context.close())

  const connections = new WeakMap<Page, Connection>()

  function connect(kind: WindowKind, page: Page): Connection {
    const connection: Connection = {
      kind,
      send: (notice) => void page.evaluate(deliver, notice).catch(missed),
    }
    connections.set(page, connection)
    page.once('close', session.connect(connection))
    return connection
  }

  await context.exposeBinding(
    'hostCall',
    async ({ page, frame }, name: string, input: unknown, envelope: unknown) => {
      const [kind] = [...pages].find(([, known]) => known === page && frame === page.mainFrame()) ?? []
      if (!kind) throw new Error('A call came from an unknown page')
      const standIn = await options.beforeCall?.(name, input)
      return standIn ?? session.call(connections.get(page) ?? connect(kind, page), name, input, envelope)
    },
  )
  await context.addInitScript(installBridge)
  await context.route(`${origin}/**`, async (route) => route.fulfill(readPageFile(route.request().url())))
  await deskPage.goto(origin + pathOf(session.firstPage))

  return { context, page: deskPage, close: () => context.close().then(() => closed) }
}
