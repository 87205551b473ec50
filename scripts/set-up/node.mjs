import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { fetchedFolder, fetchedNode, isNewEnough, requirement } from '../../bin/node-version.js'
import { fail, isInstalled, run } from './run.mjs'

/** The Node to work with. With `mayFetch`, one that is too old is replaced or the set-up stops.
 * @param {boolean} mayFetch @returns {string} */
export function chooseNode(mayFetch) {
  if (isNewEnough) return process.execPath
  if (existsSync(fetchedNode)) return fetchedNode
  if (!mayFetch) return process.execPath
  if (!isInstalled('micromamba')) fail(requirement)
  console.error(`Node.js ${process.versions.node} is too old. Fetching Node.js 24 into .node/`)
  rmSync(fetchedFolder, { recursive: true, force: true })
  run('micromamba', [
    'create',
    '-qy',
    '-p',
    fetchedFolder,
    '--override-channels',
    '-c',
    'conda-forge',
    'nodejs=24',
  ])
  return fetchedNode
}

/** npm puts node_modules/.bin first on every script's PATH, so a link there changes the Node of them all.
 * @param {string} node */
export function linkNode(node) {
  if (node !== fetchedNode) return
  mkdirSync('node_modules/.bin', { recursive: true })
  if (process.platform === 'win32') return writeFileSync('node_modules/.bin/node.cmd', `@"${node}" %*\r\n`)
  rmSync('node_modules/.bin/node', { force: true })
  symlinkSync('../../.node/bin/node', 'node_modules/.bin/node')
}
