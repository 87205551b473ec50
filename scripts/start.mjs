import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { hasElectron } from './set-up/host.mjs'
import { fail } from './set-up/run.mjs'

const require = createRequire(import.meta.url)

if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
  fail('There is no display to open the desk on. To run without one: xvfb-run -a npm start')
}

if (hasElectron()) require('../bin/lanedesk.js')
else
  require(resolve('out/main/browser-host.js'))
    .startBrowserHost()
    .catch((/** @type {Error} */ error) => fail(error.message))
