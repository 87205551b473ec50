import { createReadStream, createWriteStream, fstatSync, openSync } from 'node:fs'
import { isatty, ReadStream, WriteStream } from 'node:tty'
import type { Terminal } from './command'

function isRedirected(fd: number): boolean {
  try {
    const stats = fstatSync(fd)
    return stats.isFile() || stats.isFIFO()
  } catch {
    return false
  }
}

/**
 * On Windows the installed program is a windowed one. It joins its prompt's console with no input, and with an
 * output that takes the old code page. The console's own devices have neither fault.
 */
function withConsole(fd: number): number {
  if (process.platform !== 'win32' || isatty(fd) || isRedirected(fd)) return fd
  try {
    return openSync(String.raw`\\.\CON${fd === 0 ? 'IN' : 'OUT'}$`, 'r+')
  } catch {
    // A scheduled job has no console.
    return fd
  }
}

const input = (fd: number): Terminal['stdin'] =>
  isatty(fd) ? new ReadStream(fd) : createReadStream('', { fd, autoClose: false })
const output = (fd: number): Terminal['stdout'] =>
  isatty(fd) ? new WriteStream(fd) : createWriteStream('', { fd, autoClose: false })

/** The process's standard streams, for a thread. Its own pass through the main thread, which is asleep. */
export const openStreams = (): Terminal => ({
  stdin: input(withConsole(0)),
  stdout: output(withConsole(1)),
  stderr: output(withConsole(2)),
})
