/**
 * Starts timing the longest that this thread goes without a turn of its event loop, and gives the function that stops
 * it. On Linux, time in which it only queued for a core behind other programs is left out, and `cpuMs` is the longest
 * stretch of its own work, without the disk's. It uses nothing from outside itself, so that it can be sent to the app.
 */
export function timeHolds({ existsSync, readFileSync }) {
  const stats = '/proc/thread-self/schedstat'
  const hasStats = existsSync(stats)
  function read() {
    const [ranNs = 0, queuedNs = 0] = hasStats ? readFileSync(stats, 'utf8').split(' ') : []
    return { heldMs: performance.now() - queuedNs / 1e6, cpuMs: ranNs / 1e6 }
  }
  const longest = { heldMs: 0, cpuMs: 0 }
  let last = read()
  function turn() {
    const now = read()
    for (const key of ['heldMs', 'cpuMs']) longest[key] = Math.max(longest[key], now[key] - last[key])
    last = now
  }
  const timer = setInterval(turn, 1)
  return async () => {
    await new Promise((resolve) => setTimeout(resolve, 2))
    turn()
    clearInterval(timer)
    return longest
  }
}
