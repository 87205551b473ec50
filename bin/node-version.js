const { join } = require('path')
const { engines } = require('../package.json')

const oldest = engines.node.replace('>=', '')

exports.isNewEnough = process.versions.node.localeCompare(oldest, 'en', { numeric: true }) >= 0
exports.requirement = `Lanedesk needs Node.js ${oldest} or later, and this is ${process.versions.node}. Get it from https://nodejs.org.`

/** Where the set-up script puts a newer Node: outside node_modules, which `npm ci` empties. */
exports.fetchedFolder = join(__dirname, '..', '.node')
exports.fetchedNode = join(exports.fetchedFolder, process.platform === 'win32' ? 'node.exe' : 'bin/node')
