import { z } from 'zod'
import { businessDay, cents } from '../../../shared/inputs'
import { daysBetween } from '../../../shared/time'
import { attendant, command, job, refuse, signal, type Services } from '../../ipc'
import { saveTable } from '../../spreadsheets'
import { actionKind, runTask, type Changed } from '../../store'
import { readPriceList, sumPaid } from '../billing'
import type { Settings } from '../settings'
import { dayClosesTable, paymentsIn, readReport, type DayRange, type Report } from './report'
import type reportTask from './report.task'
import { daysTable, paymentsTable } from './tables'

export type { BillSummary, DayFigures, Report } from './report'

const closeDay = actionKind('close-day', { role: 'attendant' })

const someDays = z.object({ from: businessDay.optional(), to: businessDay.optional() })

/** What a day, or a range of days, came to; and closing it. */
export function createDay(services: Services, settings: Settings) {
  const { store, journal, clock, shell } = services
  const { today } = settings

  function rangeOf({ from = today(), to = from }: z.output<typeof someDays>): DayRange {
    if (to < from) refuse('bad-input', 'The last day is before the first.')
    if (daysBetween(from, to) >= 366) refuse('bad-input', 'A report covers at most 366 days.')
    return { from, to }
  }

  async function report(range: DayRange): Promise<Report> {
    const nowMs = clock.now()
    if (range.from === range.to) return readReport(store, range, nowMs)
    return runTask<typeof reportTask>('day/report', { range, nowMs }, { store })
  }

  return {
    daysIn: (changed: Changed): string[] =>
      changed.rowsOf(dayClosesTable).map(({ businessDay }) => businessDay),
    events: { closed: signal(['desk'], [dayClosesTable]) },

    calls: {
      report: job({
        input: someDays,
        access: attendant,
        run: async (days) => ({
          ...(await report(rangeOf(days))),
          today: today(),
          usualFloatCents:
            store.get<{ floatCents: number }>('SELECT floatCents FROM dayCloses ORDER BY id DESC LIMIT 1')
              ?.floatCents ?? 0,
        }),
      }),

      /** Records the drawer's count beside the takings so far. It locks nothing, and can be done again. */
      close: command({
        input: z.object({
          day: businessDay,
          floatCents: cents.default(0),
          countedCents: cents.nullable().default(null),
        }),
        access: attendant,
        run({ day, floatCents, countedCents }) {
          if (day > today()) refuse('not-yet', 'That day has not begun.')
          const payments = paymentsIn(store, { from: day, to: day })
          const cashCents = sumPaid(payments.filter(({ method }) => method === 'cash'))
          journal.record(closeDay, (action) => {
            action.describe({ detail: { day } })
            const figures = { floatCents, countedCents, cashCents, takingsCents: sumPaid(payments) }
            action.insert(dayClosesTable, { ...figures, businessDay: day, atMs: clock.now() })
          })
        },
      }),

      /** Answers with the file's path, or null if none was chosen. */
      export: job({
        input: someDays.extend({ of: z.enum(['days', 'payments']) }),
        access: attendant,
        async run({ of, ...days }) {
          const range = rangeOf(days)
          const decimals = readPriceList(store)?.decimals ?? 2
          const table =
            of === 'days'
              ? daysTable((await report(range)).days, decimals)
              : paymentsTable(paymentsIn(store, range), decimals, settings.get())
          const dates = [...new Set([range.from, range.to])].join(' to ')
          return saveTable(shell, `${settings.get().centreName} ${of} ${dates}`, table)
        },
      }),
    },
  }
}
