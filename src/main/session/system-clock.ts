import os from 'node:os'
import type { Clock } from '../ipc'

let lastReading = { wallAheadMs: -Infinity, uptimeAheadMs: 0 }

/**
 * The uptime runs on while the PC sleeps, which `performance.now()` may not, so waking is no jump. It is slow to
 * read, and is read only once the other two clocks have moved apart.
 */
function steadyMs(): number {
  const runningMs = performance.now()
  const wallAheadMs = Date.now() - runningMs
  if (Math.abs(wallAheadMs - lastReading.wallAheadMs) > 1000)
    lastReading = { wallAheadMs, uptimeAheadMs: os.uptime() * 1000 - runningMs }
  return runningMs + lastReading.uptimeAheadMs
}

export const systemClock: Clock = { now: () => Date.now(), steadyMs }
