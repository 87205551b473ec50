import { join } from 'node:path'
import log from 'electron-log/node'
import type { Shell } from '../ipc'

/** Writes to logs/main.log, which becomes main.old.log at a megabyte. */
export function openLog(dataDir: string): Shell['logError'] {
  log.transports.file.resolvePathFn = () => join(dataDir, 'logs', 'main.log')
  log.transports.file.maxSize = 2 ** 20
  return (context, error) => log.error(context, error)
}
