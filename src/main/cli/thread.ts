// The command line inside the installed program. See shell/command.ts for why it has a thread.
import { writeSync } from 'node:fs'
import { workerData } from 'node:worker_threads'
import { runCommandLine } from './program'
import { openStreams } from './streams'

const { args, exitStatus } = workerData as { args: string[]; exitStatus: Int32Array }

process.on('exit', (status) => {
  Atomics.store(exitStatus, 0, status)
  Atomics.notify(exitStatus, 0)
})
process.on('uncaughtException', (error) => {
  writeSync(2, `${error.stack}\n`)
  process.exit(2)
})

const { stdin, stdout, stderr } = openStreams()

void runCommandLine(args, { stdin, stdout, stderr }).then(async (status) => {
  await Promise.all([stdout, stderr].map((stream) => new Promise((flushed) => stream.write('', flushed))))
  process.exit(status)
})
