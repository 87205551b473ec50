// A made-up centre to look around, in a database of its own.
import { z } from 'zod'
import { anyoneAtDesk, job, systemCaller, type Services } from '../../ipc'
import type { DemoParts } from './parts'

export function createDemo(services: Services, parts: DemoParts) {
  const { session, write } = services
  return {
    /** Fills an empty history. The session calls this on the demo's own desk. */
    async fill(): Promise<void> {
      const { fillDemo } = await import('./fill')
      write(systemCaller, () => fillDemo(services, parts))
    },

    calls: {
      open: job({ input: z.void(), access: anyoneAtDesk, run: () => session.openDemo() }),
      leave: job({ input: z.void(), access: anyoneAtDesk, run: () => session.reopen() }),
    },
  }
}
