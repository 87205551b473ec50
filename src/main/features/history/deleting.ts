import { z } from 'zod'
import { attendant, command, refuse, type Services } from '../../ipc'
import { id, linesTable, type Lanes } from '../lanes'
import type { Settings } from '../settings'

const games = z.object({
  lineIds: z.array(id).min(1, 'Choose a game.').max(5000),
  confirmed: z.boolean().default(false),
})

/** Deleting only hides a line, so it can always be restored. */
export function createDeleting(services: Services, settings: Settings, { read, act, reviewed }: Lanes) {
  const { clock, announce } = services

  const setting = (hidden: 0 | 1) =>
    command({
      input: games,
      access: attendant,
      run({ lineIds, confirmed }) {
        const lines = lineIds.map(read.line)
        const visitIds = [...new Set(lines.flatMap(({ visitId }) => visitId ?? []))]
        const [stay] = visitIds.flatMap(read.openStays)
        if (stay) refuse('visit-open', `They are still on lane ${stay.lane}. Close the lane first.`)
        const today = settings.businessDay(clock.now())
        if (lines.some(({ businessDay }) => businessDay < today)) services.requireRole('manager')

        act(hidden ? 'delete' : 'restore', (action) => {
          function setIn(visitId: number | null): void {
            for (const line of lines.filter((each) => each.visitId === visitId)) {
              action.update(linesTable, line.id, { hidden })
              // On top of the squad's stack, this keeps undo from putting a deleted game back on its lane.
              if (line.gameId) action.onSquad(read.squadOf(line))
            }
          }
          setIn(null)
          for (const visitId of visitIds) reviewed(visitId, confirmed, () => setIn(visitId))
        })
        announce('history')
      },
    })

  return { delete: setting(1), restore: setting(0) }
}
