import { z } from 'zod'
import { id } from '../../../shared/inputs'
import { attendant, command, refuse } from '../../ipc'
import { actionKind } from '../../store'
import type { Lanes } from '../lanes'

const games = z.object({
  lineIds: z.array(id).min(1, 'Choose a game.').max(5000),
})

const deleteKind = actionKind('delete', { role: 'attendant' })
const restoreKind = actionKind('restore', { role: 'attendant' })

/** Deleting games, and restoring them. */
export function createDeleting({ read, act, lines: { setDeleted } }: Lanes) {
  const setting = (isDeleted: boolean) =>
    command({
      input: games,
      access: attendant,
      run({ lineIds }) {
        const lines = lineIds.map(read.line)
        const visitIds = [...new Set(lines.flatMap(({ visitId }) => visitId ?? []))]
        const [stay] = visitIds.flatMap(read.openStays)
        if (stay) refuse('visit-open', `They are still on lane ${stay.lane}. Close the lane first.`)
        act(isDeleted ? deleteKind : restoreKind, (action) => {
          for (const line of lines) {
            setDeleted(action, line.id, isDeleted)
            // On top of the squad's stack, this keeps undo from putting a deleted game back on its lane.
            if (line.gameId) action.onSquad(read.squadOf(line))
          }
        })
      },
    })

  return { delete: setting(true), restore: setting(false) }
}
