// Regulars, who have a profile and statistics, and the centre's honours.
import { z } from 'zod'
import { id, personName } from '../../../shared/inputs'
import { firstOfMonth, mondayOf } from '../../../shared/time'
import { anyoneAtDesk, job, query, signal, type Services } from '../../ipc'
import { formatIds } from '../../scoring'
import { runTask } from '../../store'
import { superseding, visibleGames } from '../history'
import type { Lanes } from '../lanes'
import type { Settings } from '../settings'
import { certificateFor } from './certificate'
import { createDetails } from './details'
import { createDirectory } from './directory'
import { createErasing, type Eraser } from './erasing'
import type honours from './honours.task'
import { createMerging } from './merging'
import { createProfiles, renaming } from './profiles'
import { reportOn, reportRequest } from './report'
import type report from './report.task'

export type { Certificate } from './certificate'
export type { Erased, Eraser, NamePlace } from './erasing'
export type { Honour, Honours } from './honours.task'
export type { GuestGames } from './profiles'
export type { ListedRegular, Regular } from './directory'
export type { Report } from './report'
export type { Leave, Rate, Statistics } from './statistics'

/** The most games whose statistics are worked out on the main thread. */
const mostGamesAtOnce = 1500

/** How many games an average needs for a place on the honour board. */
const leastGames = { week: 3, month: 6, all: 12 }

export function createRegulars(
  services: Services,
  settings: Settings,
  lanes: Lanes,
  erasers: () => Eraser[],
) {
  const { store } = services
  const regulars = createDirectory(store)
  const merging = createMerging(services, lanes, regulars)
  const rename = renaming(services, lanes, regulars)
  const details = createDetails(services, regulars)
  const nextHonours = superseding()
  const changed = signal(['desk'], visibleGames)

  return {
    directory: regulars,
    rename,
    detailsOf: details.of,
    calls: {
      ...createProfiles(services, lanes, regulars, rename),
      ...details.calls,
      ...merging.calls,
      ...createErasing(services, lanes, regulars, erasers),

      suggest: query({
        input: z.object({ text: personName }),
        access: anyoneAtDesk,
        run: ({ text }) => (text ? regulars.search(text, 6) : []),
      }),

      list: query({
        input: z.object({ text: personName.default(''), limit: z.int().min(1).max(1000).default(200) }),
        access: anyoneAtDesk,
        run: ({ text, limit }) => ({ regulars: regulars.search(text, limit), count: regulars.count() }),
      }),

      report: job({
        input: reportRequest,
        access: anyoneAtDesk,
        async run(request) {
          const regular = regulars.get(request.regularId)
          const usualFormat = settings.get().format
          const lastMerged = merging.lastMerged(regular.id)
          const figures = store.get(
            'SELECT 1 FROM lines WHERE regularId = ? LIMIT 1 OFFSET ?',
            regular.id,
            mostGamesAtOnce,
          )
            ? await runTask<typeof report>('regulars/report', { request, usualFormat }, { store })
            : reportOn(store, request, usualFormat)
          return { ...figures, ...regular, lastMerged }
        },
      }),

      honours: job({
        input: z.object({ period: z.enum(['week', 'month', 'all']), format: z.enum(formatIds) }),
        access: anyoneAtDesk,
        async run({ period, format }, caller) {
          const to = settings.today()
          const from = { week: mondayOf(to), month: firstOfMonth(to), all: null }[period]
          const request = { format, from: from ?? '0000', to, leastGames: leastGames[period] }
          const board = await runTask<typeof honours>('regulars/honours', request, {
            store,
            signal: nextHonours(caller),
          })
          return { ...board, period, format, from, to }
        },
      }),

      certificate: query({
        input: z.object({ lineId: id }),
        access: anyoneAtDesk,
        run: ({ lineId }) => certificateFor(store, lanes.read.line(lineId)),
      }),
    },
    events: { changed },
  }
}

export type Regulars = ReturnType<typeof createRegulars>
