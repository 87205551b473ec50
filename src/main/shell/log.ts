import { join } from 'node:path'
import type { Logger } from 'electron-log'

/** These messages come from the engines, which put any data in quotes. Any other might hold a name. */
const impersonal = /^(TypeError|ReferenceError|SqliteError)\b/

/** An error's kind and place in the code, without whatever a customer or the attendant typed. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return `a thrown ${typeof error}`
  const stack = error.stack ?? ''
  const kind = [error.name, 'code' in error && error.code].filter(Boolean).join(' ')
  const message = impersonal.test(stack) ? `: ${error.message.replace(/["'“`][^]*["'”`]/, '…')}` : ''
  const frames = stack.replace(error.message, '').match(/^\s+at .*$/gm) ?? []
  return [kind + message, ...frames].join('\n')
}

async function createLogger(dataDir: string): Promise<Logger> {
  const { default: log } = await import('electron-log/node')
  const logger = log.create({ logId: dataDir })
  logger.transports.file.resolvePathFn = () => join(dataDir, 'logs', 'main.log')
  logger.transports.file.maxSize = 2 ** 20
  logger.transports.console.level = process.stderr.isTTY ? 'error' : false
  return logger
}

/** Writes to logs/main.log, which becomes main.old.log at a megabyte. The logger is loaded by the first error. */
export function openLog(dataDir: string): (context: string, error: unknown) => Promise<void> {
  let logger: Promise<Logger> | undefined
  return (context, error) =>
    (logger ??= createLogger(dataDir))
      .then((log) => log.error(`${context}:`, describeError(error)))
      // Thrown on, this would come back here as an unhandled rejection.
      .catch(console.error)
}
