// Each lane's stops: why, for how long, and what mended them.
import { z } from 'zod'
import { businessDay, id, laneNumber, onLane, wholeNumber } from '../../../shared/inputs'
import { tidyName } from '../../../shared/names'
import {
  daysBetween,
  endOfBusinessDay,
  firstOfMonth,
  minuteMs,
  minutesPerDay,
  startOfBusinessDay,
} from '../../../shared/time'
import { anyoneAtDesk, attendant, command, job, refuse, signal, type Services } from '../../ipc'
import { actionKind, routine, runTask, type ActionKind, type Changed, type Changes } from '../../store'
import { laneKinds, outagesTable, type Lanes } from '../lanes'
import type { Settings } from '../settings'
import { causeIds, causes, isFault, type Cause } from '../../../shared/stop-causes'
import { entriesOn, findEntry, stopsTable, type LogEntry, type StopRow } from './entries'
import { reportOn } from './report'
import type reportTask from './report.task'

export { stopsTable } from './entries'
export type { LaneReport, ReportedEntry, StopFigures } from './report'

export interface NewStop {
  readonly lane: number
  readonly cause: Cause
  readonly note?: string
  readonly fix?: string
  /** When it stopped. The lane counts as down from then until now. */
  readonly sinceMs?: number
}

/** The most that is reported on the main thread: a year of one lane, or a month of twelve. */
const mostLaneDaysAtOnce = 372

const kindOf = (name: string, verb: string): ActionKind =>
  actionKind(name, {
    role: 'attendant',
    exemptFrom: routine,
    describe: ({ lane }) => `${verb} a stop on lane ${lane}`,
  })

const kinds = {
  log: kindOf('log-stop', 'logged'),
  edit: kindOf('edit-stop', 'changed'),
  remove: kindOf('remove-stop', 'removed'),
}

const words = (what: string) =>
  z.string().max(200, `${what} is at most 200 characters.`).transform(tidyName).default('')

const details = z.object({
  cause: z.enum(causeIds, 'Choose a cause.'),
  note: words('What happened'),
  fix: words('The fix'),
  minutes: wholeNumber(0, minutesPerDay, 'The time down is from 0 minutes to 24 hours.').default(0),
})

export function createLaneLog({ store, clock, journal }: Services, settings: Settings, lanes: Lanes) {
  function add(action: Changes, stop: NewStop, outageId: number | null = null): number {
    const { lane, cause, note = '', fix = '', sinceMs = clock.now() } = stop
    settings.requireLane(lane)
    const atMs = Math.min(sinceMs, clock.now())
    return action.insert(stopsTable, { lane, cause, note, fix, atMs, downMs: clock.now() - atMs, outageId })
  }

  /** Logs a stop, in a command. It is on no undo stack, so Backspace still takes back the last ball. */
  const record = (stop: NewStop): number =>
    journal.record(kinds.log, (action) => {
      action.describe({ detail: { lane: stop.lane } })
      return add(action, stop)
    })

  const entry = (key: Pick<LogEntry, 'stopId' | 'outageId'>): LogEntry =>
    findEntry(store, key) ?? refuse('not-found', 'That stop is not in the log any more.')

  /** An outage that stood in the log by itself gets a row of its own when something is first said of it. */
  function amend(action: Changes, found: LogEntry, patch: Partial<StopRow>): void {
    const { stopId, lane, cause, note, fix, atMs, downMs, outageId } = found
    if (stopId !== null) action.update(stopsTable, stopId, patch)
    else action.insert(stopsTable, { lane, cause, note, fix, atMs, downMs, outageId, ...patch })
  }

  return {
    record,

    /** Planned upkeep is not counted. */
    stopsThisMonth(lane: number, today: string): number {
      const centre = settings.get()
      const fromMs = startOfBusinessDay(centre, firstOfMonth(today))
      return entriesOn(store, lane, fromMs, endOfBusinessDay(centre, today)).filter(isFault).length
    },

    lanesIn: (changed: Changed): number[] => changed.rowsOf(stopsTable).map(({ lane }) => lane),

    calls: {
      record: command({
        input: details.extend({ lane: laneNumber, isStillOut: z.boolean().default(false) }),
        access: attendant,
        run({ minutes, isStillOut, ...told }) {
          const stop = { ...told, sinceMs: clock.now() - minutes * minuteMs }
          if (!isStillOut) return record(stop)
          const reason = [...(stop.note || (stop.cause === 'other' ? '' : causes[stop.cause]))]
            .slice(0, 60)
            .join('')
          return lanes.act(laneKinds.outOfService, (action) =>
            add(action, stop, lanes.outages.begin(action, stop.lane, reason)),
          )
        },
      }),

      /** Returns a lane to service, and says what was done. */
      mended: command({
        input: onLane.extend({ fix: words('The fix') }),
        access: attendant,
        run: ({ lane, fix }) =>
          lanes.act(laneKinds.inService, (action) => {
            const outageId = lanes.outages.end(action, lane)
            if (fix) amend(action, entry({ stopId: null, outageId }), { fix })
          }),
      }),

      edit: command({
        input: details.extend({ stopId: id.nullable(), outageId: id.nullable() }),
        access: attendant,
        run({ stopId, outageId, minutes, ...said }) {
          const found = entry({ stopId, outageId })
          // The field shows whole minutes, and leaving it alone must not round what was timed.
          const downMs = Math.round(found.downMs / minuteMs) === minutes ? found.downMs : minutes * minuteMs
          journal.record(kinds.edit, (action) => {
            action.describe({ detail: { lane: found.lane } })
            amend(action, found, { ...said, downMs })
          })
        },
      }),

      remove: command({
        input: z.object({ stopId: id }),
        access: attendant,
        run({ stopId }) {
          const { lane, outageId } = entry({ stopId, outageId: null })
          if (outageId !== null) {
            refuse(
              'was-out',
              `Lane ${lane} was out of service then, which bills depend on. If nothing broke, change the cause to “${causes.upkeep}”.`,
            )
          }
          journal.record(kinds.remove, (action) => {
            action.describe({ detail: { lane } })
            action.remove(stopsTable, stopId)
          })
        },
      }),

      report: job({
        input: z
          .object({ lane: laneNumber.nullable().default(null), from: businessDay, to: businessDay })
          .refine(({ from, to }) => from <= to, 'The first day is after the last.'),
        access: anyoneAtDesk,
        async run({ lane, ...period }) {
          const [centre, nowMs] = [settings.get(), clock.now()]
          const laneDays = (lane ? 1 : centre.laneCount) * (daysBetween(period.from, period.to) + 1)
          return laneDays > mostLaneDaysAtOnce
            ? runTask<typeof reportTask>('lane-log/report', { lane, period, nowMs }, { store })
            : store.snapshot(() => reportOn(store, centre, lane, period, nowMs))
        },
      }),
    },
    events: { changed: signal(['desk'], [stopsTable, outagesTable]) },
  }
}

export type LaneLog = ReturnType<typeof createLaneLog>
