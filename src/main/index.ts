import { createReadStream } from 'node:fs'
import { resolve } from 'node:path'
import { app } from 'electron'
import { openSession } from './session'
import { createElectronShell } from './shell'
import { readArguments } from './shell/arguments'
import { useProfileIn, useThrowawayProfile } from './shell/profile'
import { dataFolder } from './store'

async function openTheDesk(dataDir: string): Promise<void> {
  useProfileIn(dataDir)
  if (!app.requestSingleInstanceLock()) return app.quit()
  const host = createElectronShell(dataDir)
  await app.whenReady()
  const session = openSession({ dataDir, host, clock: { now: () => Date.now() } })
  app.once('will-quit', (event) => {
    event.preventDefault()
    void session.close().finally(() => app.exit())
  })
  host.showDesk(session.call, session.firstPage)
}

/** The installed program is the command line too, since its users have no Node. */
async function runCommand(args: string[]): Promise<void> {
  useThrowawayProfile()
  app.disableHardwareAcceleration()
  app.dock?.hide()
  const { runCommandLine } = await import('./cli/program')
  const { stdout, stderr } = process
  // On Windows, Electron's own process.stdin is always empty.
  const stdin = process.platform === 'win32' ? createReadStream('', { fd: 0 }) : process.stdin
  const status = await runCommandLine(args, { stdin, stdout, stderr })
  await Promise.all([stdout, stderr].map((stream) => new Promise((flushed) => stream.write('', flushed))))
  app.exit(status)
}

// Run from a checkout, the arguments follow the path of the app.
const programIndex = process.defaultApp
  ? process.argv.findIndex((arg) => resolve(arg) === app.getAppPath())
  : 0
const launch = readArguments(programIndex < 0 ? [] : process.argv.slice(programIndex + 1))

if (launch.command) void runCommand(launch.command)
else void openTheDesk(dataFolder(launch.data ? { LANEDESK_DATA: launch.data } : undefined))
