import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(message)
  process.exit(1)
}

/** Runs a step, and stops the set-up if it fails. Its output goes to standard error, as `npm pack` needs.
 * @param {string} program @param {string[]} args */
export function run(program, args) {
  const { status } = spawnSync(program, args, { stdio: ['inherit', 2, 2] })
  if (status !== 0) fail(`Set-up stopped at: ${program} ${args.join(' ')}`)
}

/** @param {string} command */
export function isInstalled(command) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
  return folders.some(
    (folder) => existsSync(join(folder, command)) || existsSync(join(folder, `${command}.exe`)),
  )
}
