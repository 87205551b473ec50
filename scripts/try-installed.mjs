// Scores a game in an installed Lanedesk, as it ships and with its fuses set, then reads it back by command.
// Usage: node scripts/try-installed.mjs PROGRAM
import { execFileSync, spawn } from 'node:child_process'
import { on, once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium, expect } from '@playwright/test'
import { fail } from './set-up/run.mjs'

const program = process.argv[2] ?? fail('Name the program, such as dist/linux-unpacked/lanedesk')
const switches = process.getuid?.() === 0 ? ['--no-sandbox'] : []
const env = {
  ...process.env,
  LANEDESK_DATA: mkdtempSync(join(tmpdir(), 'lanedesk-installed-')),
  // With its fuses set, the program takes no notice of this.
  ELECTRON_RUN_AS_NODE: '1',
}
const game = '816/xx359/x6/x7/9'

/** @param {string[]} args @param {string} [input] */
const json = (args, input) =>
  JSON.parse(execFileSync(program, [...switches, ...args, '--json'], { env, input, encoding: 'utf8' }))

const desk = spawn(program, [...switches, '--remote-debugging-port=0'], { env })
const exited = once(desk, 'exit')
process.on('exit', () => desk.kill())

/** With the inspector's fuse off, Playwright can only join the pages. */
async function joinPages() {
  for await (const [text] of on(desk.stderr, 'data', {
    close: ['end'],
    signal: AbortSignal.timeout(60_000),
  })) {
    const endpoint = /ws:\/\/\S+/.exec(String(text))?.[0]
    if (endpoint) return chromium.connectOverCDP(endpoint, { noDefaults: true })
  }
  return fail('The desk did not start.')
}

const context = (await joinPages()).contexts()[0] ?? fail('The desk has no window.')
const page = context.pages()[0] ?? (await context.waitForEvent('page'))
await page.getByRole('button', { name: 'Open the desk' }).waitFor()
await page.keyboard.type(`\no\n${game}`)
await page.getByRole('status', { name: 'Result' }).getByText('177').waitFor()

// A backup is made by the worker thread, which has to load from the package as well.
const backup = await page.evaluate("desk.call('backups.backUpNow')")
expect(backup).toMatchObject({ ok: true, value: { problem: null } })
expect(json(['history'])).toMatchObject({ games: [{ total: 177 }] })
expect(json(['score'], game)).toMatchObject({ summary: { high: 177 } })

await page.close()
await exited
rmSync(env.LANEDESK_DATA, { recursive: true, maxRetries: 5 })
console.log(`${program} scored 177, backed it up and listed it.`)
