// Takes a fresh clone to a built one. It runs on Node 20, before any package is installed.
// Usage: node scripts/set-up/index.mjs prepare|build|start|test
import { delimiter, dirname } from 'node:path'
import { provideHost } from './host.mjs'
import { chooseNode, linkNode } from './node.mjs'
import { packagesAreCurrent } from './packages.mjs'
import { fail, run } from './run.mjs'

const purpose = process.argv[2]
// npm runs `prepare` at the end of an install, where installing again would never end.
const mayInstall = purpose !== 'prepare'

const node = chooseNode(mayInstall)
process.env.PATH = dirname(node) + delimiter + process.env.PATH

if (mayInstall && !packagesAreCurrent()) {
  const npm = process.env.npm_execpath ?? fail('Run this through npm: npm run build')
  run(node, [npm, 'ci', '--ignore-scripts', '--include=dev', '--no-audit', '--no-fund'])
}
linkNode(node)
run(node, ['node_modules/electron-vite/bin/electron-vite.js', 'build', '--logLevel', 'warn'])

if (purpose === 'start' || purpose === 'test') provideHost(node, purpose)
