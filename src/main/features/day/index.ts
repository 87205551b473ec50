// What a day, or a range of days, came to; and closing it.
import { z } from 'zod'
import { businessDay } from '../../../shared/inputs'
import { daysBetween } from '../../../shared/time'
import { attendant, job, refuse, signal, type Services } from '../../ipc'
import { chooseFileToSave } from '../../spreadsheets'
import { runTask, type Changed } from '../../store'
import type { Settings } from '../settings'
import { createCloses } from './closes'
import type exportTask from './export.task'
import { readReport, type Report } from './report'
import type reportTask from './report.task'
import { dayClosesTable, usualFloatCents, type DayRange } from './rows'

export { paymentsIn, type PaymentLine } from './lists'
export { drawerOn } from './money'
export type { DayFigures, Report } from './report'

const someDays = z.object({ from: businessDay.optional(), to: businessDay.optional() })

/** Even one day's report adds up every movement of held money that there has ever been. */
const mostHeldAtOnce = 4000

export function createDay(services: Services, settings: Settings) {
  const { store, clock, shell } = services
  const { today } = settings
  const { close, daysSealed } = createCloses(services, settings)

  function rangeOf({ from = today(), to = from }: z.output<typeof someDays>): DayRange {
    if (to < from) refuse('bad-input', 'The last day is before the first.')
    if (daysBetween(from, to) >= 366) refuse('bad-input', 'A report covers at most 366 days.')
    return { from, to }
  }

  async function report(range: DayRange): Promise<Report> {
    const nowMs = clock.now()
    const isShort =
      range.from === range.to && !store.get(`SELECT 1 FROM ledgerHeld WHERE id > ${mostHeldAtOnce}`)
    if (isShort) return store.snapshot(() => readReport(store, range, nowMs))
    return runTask<typeof reportTask>('day/report', { range, nowMs }, { store })
  }

  return {
    daysIn: (changed: Changed): string[] =>
      changed.rowsOf(dayClosesTable).map(({ businessDay }) => businessDay),
    policies: { daysSealed },
    events: { closed: signal(['desk'], [dayClosesTable]) },

    calls: {
      close,

      report: job({
        input: someDays,
        access: attendant,
        run: async (days) => ({
          ...(await report(rangeOf(days))),
          today: today(),
          usualFloatCents: usualFloatCents(store),
        }),
      }),

      /** Answers with the file's path, or null if none was chosen. */
      export: job({
        input: someDays.extend({ of: z.enum(['days', 'payments', 'books', 'journal']) }),
        access: attendant,
        async run({ of, ...days }) {
          const range = rangeOf(days)
          const name = `${settings.get().centreName} ${of} ${[...new Set([range.from, range.to])].join(' to ')}`
          const path = await chooseFileToSave(shell, `Export ${of}`, name, ['xlsx', 'csv'])
          if (path)
            await runTask<typeof exportTask>('day/export', { of, range, path, nowMs: clock.now() }, { store })
          return path
        },
      }),
    },
  }
}
