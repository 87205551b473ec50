import { z } from 'zod'
import { attendant, command, refuse, type Services } from '../../ipc'
import { id, linesTable, type Lanes } from '../lanes'
import type { Settings } from '../settings'

const games = z.object({ lineIds: z.array(id).min(1, 'Choose a game.').max(5000) })

/** Deleting only hides a line, so it can always be restored. */
export function createDeleting(services: Services, settings: Settings, { read, act }: Lanes) {
  const { clock, announce } = services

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

        act(hidden ? 'delete' : 'restore', (action) => {
          for (const line of lines) {
            action.update(linesTable, line.id, { hidden })
            // On top of the squad's stack, this keeps undo from putting a deleted game back on its lane.
            if (line.gameId) action.onSquad(read.squadOf(line))
          }
        })
        announce('history')
      },
    })

  return { delete: setting(1), restore: setting(0) }
}
