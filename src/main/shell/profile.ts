import { accessSync, constants, mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { app } from 'electron'

function useThrowawayProfile(): void {
  const folder = mkdtempSync(join(tmpdir(), 'lanedesk-profile-'))
  app.setPath('userData', folder)
  app.on('quit', () => {
    try {
      rmSync(folder, { recursive: true })
    } catch {
      // Windows keeps hold of it until the process has gone, and clears its temporary files itself.
    }
  })
}

/** The single-instance lock lives in the profile, so there is one desk for each data folder. */
export function useProfileIn(dataDir: string): void {
  const folder = join(dataDir, 'profile')
  try {
    mkdirSync(folder, { recursive: true })
    accessSync(folder, constants.W_OK)
    app.setPath('userData', folder)
  } catch {
    // Without a profile the app would quit unseen. With one, the recovery screen can say what is wrong.
    useThrowawayProfile()
  }
}
