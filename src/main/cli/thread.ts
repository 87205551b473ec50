// The command line inside the installed program. See shell/command.ts for why it has a thread.
import { createReadStream, createWriteStream, writeSync } from 'node:fs'
import { isatty, ReadStream, WriteStream } from 'node:tty'
import { workerData } from 'node:worker_threads'
import { runCommandLine } from './program'

const { args, exitStatus } = workerData as { args: string[]; exitStatus: Int32Array }

process.on('exit', (status) => {
  Atomics.store(exitStatus, 0, status)
  Atomics.notify(exitStatus, 0)
})
process.on('uncaughtException', (error) => {
  writeSync(2, `${error.stack}\n`)
  process.exit(2)
})

// This thread's own streams pass through the main thread, which is asleep.
const output = (fd: number): NodeJS.WritableStream =>
  isatty(fd) ? new WriteStream(fd) : createWriteStream('', { fd, autoClose: false })
const stdin = isatty(0) ? new ReadStream(0) : createReadStream('', { fd: 0, autoClose: false })
const [stdout, stderr] = [output(1), output(2)]

void runCommandLine(args, { stdin, stdout, stderr }).then(async (status) => {
  await Promise.all([stdout, stderr].map((stream) => new Promise((flushed) => stream.write('', flushed))))
  process.exit(status)
})
