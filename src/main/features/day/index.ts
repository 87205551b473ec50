import { z } from 'zod'
import { attendant, command, job, refuse, type Services } from '../../ipc'
import { runTask } from '../../store'
import { cents, readPriceList, sumPaid } from '../billing'
import { businessDay, daysBetween } from '../bookings'
import { saveTable } from '../../spreadsheets'
import type { Settings } from '../settings'
import { paymentsIn, readReport, type DayRange, type Report } from './report'
import type reportTask from './report.task'
import { daysTable, paymentsTable } from './tables'

export type { BillSummary, DayFigures, Report } from './report'

const someDays = z.object({ from: businessDay.optional(), to: businessDay.optional() })

/** What a day, or a range of days, came to; and closing it. */
export function createDay(services: Services, settings: Settings) {
  const { store, journal, clock, shell, announce } = services
  const today = (): string => settings.businessDay(clock.now())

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
          if (day < today()) services.requireRole('manager')
          const payments = paymentsIn(store, { from: day, to: day })
          const cashCents = sumPaid(payments.filter(({ method }) => method === 'cash'))
          journal.record('close-day', (action) => {
            action.describe({ detail: { day } })
            store.run(
              `INSERT INTO dayCloses (businessDay, atMs, floatCents, countedCents, cashCents, takingsCents)
               VALUES (@day, @atMs, @floatCents, @countedCents, @cashCents, @takingsCents)`,
              {
                day,
                atMs: clock.now(),
                floatCents,
                countedCents,
                cashCents,
                takingsCents: sumPaid(payments),
              },
            )
          })
          announce('bills')
        },
      }),

      /** Answers with the file's path, or null if none was chosen. */
      export: job({
        input: someDays.extend({ of: z.enum(['days', 'payments']) }),
        access: attendant,
        async run({ of, ...days }) {
          const range = rangeOf(days)
          const currency = readPriceList(store)?.currency ?? 'USD'
          const table =
            of === 'days'
              ? daysTable((await report(range)).days, currency)
              : paymentsTable(paymentsIn(store, range), currency)
          const dates = [...new Set([range.from, range.to])].join(' to ')
          return saveTable(shell, `${settings.get().centreName} ${of} ${dates}`, table)
        },
      }),
    },
  }
}
