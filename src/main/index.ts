import { join } from 'node:path'
import { app } from 'electron'
import { openDesk } from './desk'
import { createElectronShell } from './shell'
import { dataFolder } from './store'

const dataDir = dataFolder()
// The single-instance lock lives in the profile, so there is one desk for each data folder.
app.setPath('userData', join(dataDir, 'profile'))

async function start(): Promise<void> {
  const shell = createElectronShell(dataDir)
  await app.whenReady()
  const desk = openDesk({ dataDir, shell, clock: { now: () => Date.now() } })
  app.on('will-quit', () => desk.close())
  shell.showDesk(desk.call)
}

if (app.requestSingleInstanceLock()) void start()
else app.quit()
