// Loaded ahead of a command, to print its peak memory in kilobytes as it ends.
const { readFileSync } = require('node:fs')

// On Linux, maxRSS starts from the peak of the parent process, which here is the larger.
const peak = () =>
  process.platform === 'linux'
    ? /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]
    : process.resourceUsage().maxRSS

if (require('node:worker_threads').isMainThread) process.on('exit', () => console.log(`peak ${peak()}`))
