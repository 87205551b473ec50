import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { findBrowser } from '../browser-host/find-browser.mjs'
import { fail, isInstalled, run } from './run.mjs'

export const hasElectron = () =>
  Boolean(process.env.ELECTRON_OVERRIDE_DIST_PATH) || existsSync('node_modules/electron/path.txt')

/** @param {string} node */
function downloadElectron(node) {
  console.error('Downloading Electron, which is about 120 MB. This is done once.')
  // Its installer draws a progress bar once a download turns out slow, and prints its own errors.
  const { error } = spawnSync(node, ['node_modules/electron/install.js'], {
    stdio: ['ignore', 2, 2],
    timeout: 30 * 60_000,
  })
  if (error) console.error(error.message)
  if (!hasElectron())
    console.error('Electron could not be downloaded, so Lanedesk will run in the browser host.')
}

/** The Debian packages that this machine lacks.
 * @param {'start' | 'test'} purpose @returns {string[]} */
function missingPackages(purpose) {
  const isLinux = process.platform === 'linux'
  const isTest = purpose === 'test'
  // Chromium brings with it every library that Electron needs.
  const lacksLibraries = isLinux && !hasLibrary('libgtk-3.so')
  const isMissing = {
    chromium: hasElectron() ? lacksLibraries : !findBrowser(),
    xvfb: isTest && isLinux && hasElectron() && !process.env.DISPLAY && !isInstalled('Xvfb'),
    'poppler-utils': isTest && isLinux && !isInstalled('pdftoppm'),
    'zbar-tools': isTest && isLinux && !isInstalled('zbarimg'),
    cups: isTest && isLinux && !(isInstalled('cupsd') && isInstalled('cupsfilter') && isInstalled('lp')),
  }
  return Object.entries(isMissing).flatMap(([name, missing]) => (missing ? [name] : []))
}

/** @param {string} name */
const hasLibrary = (name) =>
  spawnSync('/sbin/ldconfig', ['-p'], { encoding: 'utf8' }).stdout?.includes(name) ?? true

/** Makes sure of Electron or a browser, and of the programs that the tests run.
 * @param {string} node @param {'start' | 'test'} purpose */
export function provideHost(node, purpose) {
  if (!hasElectron()) downloadElectron(node)
  const missing = missingPackages(purpose)
  if (missing.length === 0) return
  if (!isInstalled('apt-get')) fail(`Install these first, and put them on the PATH: ${missing.join(', ')}`)
  if (process.getuid?.() !== 0) fail(`Run this first: sudo apt-get install ${missing.join(' ')}`)
  console.error(`Installing ${missing.join(', ')}`)
  process.env.DEBIAN_FRONTEND = 'noninteractive'
  run('apt-get', ['update', '-qq'])
  run('apt-get', ['install', '-qqy', '--no-install-recommends', ...missing])
}
