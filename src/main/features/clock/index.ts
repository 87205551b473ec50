// Notices a PC's clock that is wrong or has been set, keeps lane time true, and asks.
import { z } from 'zod'
import { dayMs, isoInstant, minuteMs } from '../../../shared/time'
import { anyoneAtDesk, job, query, signal, systemCaller, type Services } from '../../ipc'
import { actionKind, preference } from '../../store'
import { endUndoOfLeavers, moveOpenVisits, redateOpenVisits } from '../lanes'
import type { Settings } from '../settings'

export interface ClockDoubt {
  /** `behind`: earlier than the desk's own records. `idle`: lanes were open while the desk was closed for very long. */
  readonly cause: 'behind' | 'changed' | 'idle'
  /** The last time that there was no reason to doubt. */
  readonly trustedMs: number
}

/** Less than this is a time server's correction. */
const leastJumpMs = 30_000
const worthAskingMs = 5 * minuteMs
/** With the desk closed nothing can be measured, so only a gap that no party could have bowled through is left out. */
const longestGapMs = 7 * dayMs
/** No Lanedesk ran before this, so even a new desk knows a dead battery. */
const earliestMs = isoInstant('2025-01-01')

const changeKind = actionKind('clock-change', {
  role: 'anyone',
  describe: () => 'the PC’s clock was changed',
})

const savedDoubt = z.object({ trustedMs: z.number(), wasIdle: z.boolean() }).nullable().default(null)

export function createClockWatch(services: Services, settings: Settings) {
  const { store, clock, journal, unjournalled, write } = services
  const saved = preference(store, 'clockDoubt', savedDoubt)

  /** The clock less the steady one, which stays the same until the clock is set. */
  let offsetMs: number | undefined

  const hasOpenLanes = (): boolean => store.get('SELECT 1 FROM stays WHERE toMs IS NULL') !== undefined
  const redate = (): void => redateOpenVisits(store, unjournalled, settings.businessDay)

  function doubt(): ClockDoubt | null {
    const { trustedMs, wasIdle } = saved.get() ?? {}
    if (trustedMs === undefined) return null
    return {
      trustedMs,
      cause: clock.now() < trustedMs - worthAskingMs ? 'behind' : wasIdle ? 'idle' : 'changed',
    }
  }

  /** The entry in the journal is at the new time, so the next start does not see the same jump again. */
  function follow(byMs: number, { wasIdle = false, trustedMs = clock.now() - byMs } = {}): void {
    write(systemCaller, () => {
      if (Math.abs(byMs) >= worthAskingMs) {
        saved.set({ trustedMs: saved.get()?.trustedMs ?? trustedMs, wasIdle })
        endUndoOfLeavers(store, journal)
      }
      moveOpenVisits(store, unjournalled, byMs)
      if (Math.abs(byMs) > dayMs / 2 && doubt()?.cause === 'changed') redate()
      journal.record(changeKind, (action) => action.describe({ detail: { byMs } }))
    })
  }

  function checkAtStart(nowMs: number): void {
    // The stays count too, since a restore on a wrong clock ends the journal with a wrong time.
    const lastMs = store.get<{ atMs: number | null }>(
      `SELECT max(atMs) AS atMs FROM (
         SELECT * FROM (SELECT atMs FROM journal ORDER BY id DESC LIMIT 1)
         UNION ALL SELECT fromMs FROM stays WHERE toMs IS NULL)`,
    )?.atMs
    const gapMs = nowMs - (lastMs ?? Math.max(nowMs, earliestMs))
    if (gapMs < -leastJumpMs) follow(gapMs)
    else if (gapMs > longestGapMs && hasOpenLanes()) follow(gapMs, { wasIdle: !saved.get() })
  }

  return {
    /** Cheap enough to come before every call. If it cannot write, it throws, and does the same again next time. */
    watch(): void {
      if (!clock.steadyMs) return
      const nowMs = clock.now()
      const presentOffsetMs = Math.round(nowMs - clock.steadyMs())
      if (offsetMs === undefined) checkAtStart(nowMs)
      else if (Math.abs(presentOffsetMs - offsetMs) >= leastJumpMs) follow(presentOffsetMs - offsetMs)
      else return
      offsetMs = presentOffsetMs
    },

    calls: {
      doubt: query({ input: z.void(), access: anyoneAtDesk, run: doubt }),

      /** The attendant says that the clock is right. */
      trust: job({
        input: z.void(),
        access: anyoneAtDesk,
        async run() {
          write(systemCaller, () => {
            const found = doubt()
            if (found?.cause === 'behind' && found.trustedMs - clock.now() > dayMs / 2) redate()
            saved.set(null)
          })
        },
      }),
    },
    events: { changed: signal(['desk'], [saved]) },
  }
}
