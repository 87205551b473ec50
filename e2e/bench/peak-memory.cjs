// Loaded ahead of a command, to print its peak memory in kilobytes as it ends.
if (require('node:worker_threads').isMainThread) {
  process.on('exit', () => console.log(`peak ${process.resourceUsage().maxRSS}`))
}
