import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** Where the history lives: LANEDESK_DATA, or else the user's local (never roaming) application data. */
export function dataFolder(env = process.env, platform = process.platform): string {
  if (env.LANEDESK_DATA) return resolve(env.LANEDESK_DATA)
  if (platform === 'win32') return join(env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'Lanedesk')
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Lanedesk')
  return join(env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'lanedesk')
}
