import { z } from 'zod'
import { drawerCents } from '../../../shared/drawer'
import { businessDay, cents } from '../../../shared/inputs'
import { attendant, command, refuse, type Policy, type Services } from '../../ipc'
import { actionKind } from '../../store'
import type { Settings } from '../settings'
import { figuresOn } from './report'
import { dayClosesTable, lastClose, sealedDaysTable, sealOf } from './rows'

const closeDay = actionKind('close-day', { role: 'attendant' })

/** Closing a day, and sealing it once it is over. */
export function createCloses(
  { store, journal, clock, unjournalled, afterCommit }: Services,
  { today }: Settings,
) {
  const reportOf = (day: string) => figuresOn(store, day, clock.now())

  function sealPastDays(): void {
    const due = store.all<{ day: string }>(
      `SELECT DISTINCT businessDay AS day FROM dayCloses
       WHERE businessDay < ? AND businessDay NOT IN (SELECT businessDay FROM sealedDays)`,
      today(),
    )
    for (const { day } of due) {
      const { totals, byHour } = reportOf(day)
      const { visits, games, unpaidCents } = totals
      unjournalled.insert(sealedDaysTable, {
        businessDay: day,
        visits,
        games,
        unpaidCents,
        byHour: JSON.stringify(byHour),
      })
    }
  }

  let checkedOn: string | undefined

  /** Before the first write of a later day, so that nothing done from then on can reach a closed one. */
  const daysSealed: Policy = {
    beforeWrite() {
      const day = today()
      if (day === checkedOn) return
      sealPastDays()
      afterCommit(() => (checkedOn = day))
    },
  }

  /** Records the drawer's count beside the takings so far. Until the day is over it can be done again. */
  const close = command({
    input: z.object({
      day: businessDay,
      floatCents: cents.optional(),
      /** Without one, the day's last count stands. */
      countedCents: cents.nullable().default(null),
    }),
    access: attendant,
    run({ day, ...given }) {
      if (day > today()) refuse('not-yet', 'That day has not begun.')
      if (sealOf(store, day)) refuse('sealed', 'That day is closed and over, so its figures stand.')
      const last = lastClose(store, day)
      const { floatCents = last?.floatCents ?? 0 } = given
      const { totals } = reportOf(day)
      const { cashCents, takingsCents } = totals
      const count =
        given.countedCents === null && last && last.countedCents !== null
          ? {
              countedCents: last.countedCents,
              expectedCents: last.expectedCents + floatCents - last.floatCents,
            }
          : {
              countedCents: given.countedCents,
              expectedCents: drawerCents(totals, floatCents),
            }
      journal.record(closeDay, (action) => {
        action.describe({ detail: { day } })
        action.insert(dayClosesTable, {
          ...count,
          floatCents,
          cashCents,
          takingsCents,
          businessDay: day,
          atMs: clock.now(),
        })
      })
      sealPastDays()
    },
  })

  return { close, daysSealed }
}
