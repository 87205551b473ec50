import { Readable, Writable } from 'node:stream'
import { runCommandLine } from './program'

/** Runs the command in this process, on a data folder. */
export async function lanedesk({ dataDir }, ...args) {
  const text = { stdout: '', stderr: '' }
  const into = (name) => new Writable({ write: (chunk, _, done) => ((text[name] += chunk), done()) })
  const terminal = { stdin: Readable.from([]), stdout: into('stdout'), stderr: into('stderr') }
  const status = await runCommandLine([...args, '--data', dataDir], terminal)
  return { status, ...text, json: args.includes('--json') && JSON.parse(text.stdout) }
}
