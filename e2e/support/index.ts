import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import AxeBuilder from '@axe-core/playwright'
import { test as base, expect, type Page } from '@playwright/test'
import { createDesk, type Desk } from './desk'
import { root } from './hosts'

export { expect, type Desk }

export const test = base.extend<{ desk: Desk; autoStart: boolean; holdsClock: boolean }>({
  /** Turn it off with `test.use` to prepare the data folder or the clock, then call `desk.start()`. */
  autoStart: [true, { option: true }],

  /** The clock stands on a Friday evening until the test moves it, so no result depends on the PC's speed or date. */
  holdsClock: [true, { option: true }],

  async desk({ autoStart, holdsClock }, use, testInfo) {
    const scratchDir = mkdtempSync(join(tmpdir(), 'lanedesk-e2e-'))
    const desk = createDesk(testInfo.project.name, scratchDir, { holdsClock })
    if (holdsClock) await desk.setClock('2026-03-06T19:00')
    if (autoStart) await desk.start()
    await use(desk)
    if (testInfo.status !== testInfo.expectedStatus) {
      const log = join(desk.dataDir, 'logs/main.log')
      if (existsSync(log)) await testInfo.attach('log', { path: log, contentType: 'text/plain' })
      const path = testInfo.outputPath('desk.png')
      if (desk.isRunning) await desk.page.screenshot({ path, timeout: 5000 }).catch(() => {})
    }
    await desk.quit()
    rmSync(scratchDir, { recursive: true, maxRetries: 5 })
    expect(desk.pageErrors, 'exceptions in pages').toEqual([])
  },
})

/** A PDF's text, laid out as on the page. The file must exist by now. */
export const pdfText = (path: string) =>
  execFileSync(process.execPath, [join(__dirname, 'pdf-text.mjs'), path], { encoding: 'utf8' })

/** Fails on any WCAG A or AA violation that axe can find in the page as it stands. */
export async function expectAccessible(page: Page) {
  // The usual mode opens a second page, which Electron cannot.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ preload: false })
  const { violations } = await axe.withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa']).analyze()
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  )
  expect(found).toEqual([])
}

/** Runs the built command on the desk's data folder. */
export const lanedesk = ({ dataDir }: Desk, ...args: string[]) =>
  spawnSync(process.execPath, [join(root, 'bin/lanedesk.js'), ...args, '--data', dataDir], {
    encoding: 'utf8',
  })
