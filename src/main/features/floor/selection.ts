import { laneNumber } from '../../../shared/inputs'
import { perConnection, type Caller, type Services } from '../../ipc'
import { preference, storageFault } from '../../store'
import type { Settings } from '../settings'

/** The lane that each connection has selected. The latest choice is where the desk resumes after a restart. */
export function createSelection({ store, write, afterCommit }: Services, settings: Settings) {
  const saved = preference(store, 'selectedLane', laneNumber.default(1))
  const selectionOf = perConnection(() => ({ lane: saved.get() }))

  return {
    of: ({ connection }: Caller): number => Math.min(selectionOf(connection).lane, settings.get().laneCount),

    /** Looking at a lane works even while nothing can be saved. */
    choose(caller: Caller, lane: number): void {
      selectionOf(caller.connection).lane = lane
      try {
        write(caller, () => saved.set(lane))
      } catch (error) {
        if (!storageFault(error)) throw error
      }
    },

    /** In a command that opens the lane. */
    follow({ connection }: Caller, lane: number): void {
      saved.set(lane)
      afterCommit(() => (selectionOf(connection).lane = lane))
    },
  }
}
