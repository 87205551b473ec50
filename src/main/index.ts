import { resolve } from 'node:path'
import { app } from 'electron'
import { useLocale } from '../shared/locale'
import { createElectronShell, type ElectronShell, type Entrance } from './shell'
import { readArguments } from './shell/arguments'
import { runCommand } from './shell/command'
import { useProfileIn } from './shell/profile'
import { regionalFormat } from './shell/regional-format'
import { dataFolder } from './store/data-folder'

async function startSession(dataDir: string, host: ElectronShell): Promise<Entrance> {
  const { onceUpgraded, openSession, systemClock } = await import('./session')
  return onceUpgraded(dataDir, () => {
    const session = openSession({ dataDir, host, clock: systemClock })
    app.once('will-quit', (event) => {
      event.preventDefault()
      void session.close().finally(() => app.exit())
    })
    if (session.firstPage !== 'desk') host.showPage(session.firstPage)
    return session
  })
}

async function openTheDesk(dataDir: string): Promise<void> {
  useProfileIn(dataDir)
  if (!app.requestSingleInstanceLock()) return app.quit()
  const host = createElectronShell(dataDir)
  await app.whenReady()
  useLocale(regionalFormat())
  // A page needs main at each step until it has its script. It compiles that while the features load.
  host.takeCalls(host.showDesk().then(() => startSession(dataDir, host)))
}

// Run from a checkout, the arguments follow the path of the app.
const programIndex = process.defaultApp
  ? process.argv.findIndex((arg) => resolve(arg) === app.getAppPath())
  : 0
const launch = readArguments(programIndex < 0 ? [] : process.argv.slice(programIndex + 1))

if (launch.command) runCommand(launch.command)
else void openTheDesk(dataFolder(launch.data ? { LANEDESK_DATA: launch.data } : undefined))
