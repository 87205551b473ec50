import { z } from 'zod'
import { attendant, command, refuse, type Services } from '../../ipc'
import { id, linesTable, squadSubject, type Lanes } from '../lanes'
import type { Settings } from '../settings'

const games = z.object({ lineIds: z.array(id).min(1, 'Choose a game.').max(50_000) })

/** Deleting only hides a line, so it can always be restored. */
export function createDeleting(services: Services, settings: Settings, { read }: Lanes) {
  const { journal, clock, announce } = services

  const setting = (hidden: 0 | 1) =>
    command({
      input: games,
      access: attendant,
      run({ lineIds }) {
        const lines = lineIds.map(read.line)
        const visitIds = [...new Set(lines.flatMap(({ visitId }) => visitId ?? []))]
        const [stay] = visitIds.flatMap(read.openStays)
        if (stay) refuse('visit-open', `They are still on lane ${stay.lane}. Close the lane first.`)
        const today = settings.businessDay(clock.now())
        if (lines.some(({ businessDay }) => businessDay < today)) services.requireRole('manager')

        journal.record(hidden ? 'delete' : 'restore', (action) => {
          for (const line of lines) action.update(linesTable, line.id, { hidden })
          action.describe({ visitId: visitIds[0], detail: { lines: lines.length } })
        })
        // Undoing the close would put a game with hidden lines back on its lane.
        for (const line of lines) {
          if (line.gameId) journal.makeFinal(squadSubject(read.squadOf(line).id), 'ball')
        }
        announce('history')
        announce('visits', ...visitIds)
        announce(
          'lanes',
          ...lines.flatMap(({ lane }) => (lane && lane <= settings.get().laneCount ? lane : [])),
        )
      },
    })

  return { delete: setting(1), restore: setting(0) }
}
