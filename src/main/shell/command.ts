import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { app } from 'electron'

const running = -1

/**
 * Runs a command and exits. The installed program is the command line too, since its users have no Node.
 * Once the main script returns, Chromium starts and needs a display, which a scheduled job does not have.
 * So the command runs in a thread, and the main script never returns.
 */
export function runCommand(args: readonly string[]): void {
  const exitStatus = new Int32Array(new SharedArrayBuffer(4)).fill(running)
  new Worker(join(__dirname, 'cli-thread.js'), { workerData: { args, exitStatus } })
  Atomics.wait(exitStatus, 0, running)
  app.exit(Atomics.load(exitStatus, 0))
}
