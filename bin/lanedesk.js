#!/usr/bin/env node
// This file must load on a Node that is too old for the rest, where better-sqlite3 crashes the process.
const { spawnSync } = require('child_process')
const { existsSync } = require('fs')
const { join, resolve } = require('path')

const root = join(__dirname, '..')
const args = process.argv.slice(2)

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message)
  process.exit(2)
}

/** @param {string} program @param {string[]} programArgs @returns {never} */
function handOverTo(program, programArgs) {
  const { status, error } = spawnSync(program, programArgs, { stdio: 'inherit' })
  if (error) fail(`${program} could not be started: ${error.message}`)
  process.exit(status === null ? 1 : status)
}

function openDesk() {
  let electron = ''
  try {
    // Outside Electron this is the path of its binary, which is downloaded on first use.
    electron = String(require('electron'))
  } catch (error) {
    fail(`The desk needs Electron. ${String(error).split('\n')[0]}`)
  }
  const isRoot = process.getuid !== undefined && process.getuid() === 0
  // Set by the terminals of some editors.
  delete process.env.ELECTRON_RUN_AS_NODE
  handOverTo(electron, [root, ...args, ...(isRoot ? ['--no-sandbox'] : [])])
}

const { isNewEnough, fetchedNode, requirement } = require('./node-version.js')

if (!isNewEnough) {
  if (existsSync(fetchedNode) && resolve(process.execPath) !== fetchedNode)
    handOverTo(fetchedNode, [__filename, ...args])
  fail(requirement)
}
if (!existsSync(join(root, 'out/main/cli.js'))) fail('Lanedesk is not built yet. Run: npm run build')

// Switches such as --disable-gpu are Electron's, and are no command. See src/main/shell/arguments.ts.
const own = args.filter(
  (arg) => !/^--(no-sandbox|remote-debugging|ozone-|enable-|disable-|lang=|force-)/.test(arg),
)

if (/^(--data(=|\0)[^\0]+)?$/.test(own.join('\0'))) openDesk()
else {
  process.argv.splice(2, Infinity, ...own)
  require(join(root, 'out/main/cli.js'))
}
