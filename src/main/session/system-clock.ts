import os from 'node:os'
import type { Clock } from '../ipc'

/** The uptime runs on while the PC sleeps, which `performance.now()` may not, so waking is no jump. */
export const systemClock: Clock = { now: () => Date.now(), steadyMs: () => os.uptime() * 1000 }
