import { z } from 'zod'
import { id } from '../../../../shared/inputs'
import { sum } from '../../../../shared/lists'
import { dayMs } from '../../../../shared/time'
import { anyoneAtDesk, attendant, command, query } from '../../../ipc'
import type { Store, Table } from '../../../store'
import type { LanesContext } from '../context'
import { onLine } from '../inputs'
import type { Visit } from '../records/reading'

interface FlagRow {
  id: number
  lineId: number
  reason: string
}

export const rowFlagsTable: Table<FlagRow> = { name: 'rowFlags' }
export const typedSheetsTable: Table<{ id: number; visitId: number }> = { name: 'typedSheets' }

const listedForMs = 14 * dayMs

/** Of a visit. It spares reading the sheets that are plainly done, as a league's typed cards are. */
const mayBeUntyped = `(
  EXISTS (SELECT 1 FROM lines LEFT JOIN rowFlags ON lineId = lines.id
    WHERE visitId = visits.id AND (state <> 'complete' OR lineId IS NOT NULL))
  OR EXISTS (SELECT 1 FROM squads WHERE visitId = visits.id
    AND (plannedGames IS NULL OR plannedGames > (SELECT max(number) FROM games WHERE squadId = squads.id))))`

/** How many games a visit's blank sheet has room for. The Paper screen shows the same. */
export const gamesOnBlank = ({ plannedGames }: Pick<Visit, 'plannedGames'>): number => plannedGames ?? 2

export const flagsOn = (store: Store, visitId: number): FlagRow[] =>
  store.all<FlagRow>(
    'SELECT rowFlags.* FROM lines JOIN rowFlags ON lineId = lines.id WHERE visitId = ? AND NOT hidden',
    visitId,
  )

/** How far the typing of each sheet has got. None of it is a score, so undo leaves it alone. */
export function createProgress({ store, read, clock, settings, unjournalled }: LanesContext) {
  function unflag(lineId: number): void {
    const flag = store.get<FlagRow>('SELECT * FROM rowFlags WHERE lineId = ?', lineId)
    if (flag) unjournalled.remove(rowFlagsTable, flag.id)
  }

  function setTyped(visitId: number, isTyped: boolean): void {
    const mark = store.get<{ id: number }>('SELECT id FROM typedSheets WHERE visitId = ?', visitId)
    if (mark && !isTyped) unjournalled.remove(typedSheetsTable, mark.id)
    if (!mark && isTyped) unjournalled.insert(typedSheetsTable, { visitId })
  }

  function progressOf(visit: Visit) {
    const lines = read.linesOfVisit(visit.id)
    const squads = store.all<{ id: number }>('SELECT id FROM squads WHERE visitId = ?', visit.id)
    const unmade = squads
      .map(({ id }) => read.squad(id))
      .map(
        ({ game, bowlers }) =>
          Math.max(0, gamesOnBlank(visit) - game.number) *
          bowlers.filter(({ presence, hidden }) => presence !== 'left' && !hidden).length,
      )
    const rows = lines.filter(({ presence, hidden }) => presence !== 'left' && !hidden)
    const lanes = lines.flatMap(({ lane }) => lane ?? [])
    return {
      id: visit.id,
      party: visit.party ?? rows[0]?.name ?? null,
      businessDay: visit.businessDay,
      lane: lanes.length > 0 ? Math.min(...lanes) : null,
      rowCount: rows.length + sum(unmade),
      typedCount: rows.filter(({ state }) => state === 'complete').length,
      flaggedCount: flagsOn(store, visit.id).length,
    }
  }

  return {
    unflag,
    calls: {
      /** The latest paper sheets that have a row still to type, or one that is flagged. */
      untypedSheets: query({
        input: z.void(),
        access: anyoneAtDesk,
        run: () =>
          store
            .all<{ id: number }>(
              `SELECT id FROM visits WHERE scoring = 'paper' AND NOT crossLanes AND businessDay >= ?
                 AND id NOT IN (SELECT visitId FROM typedSheets) AND ${mayBeUntyped} ORDER BY +id DESC`,
              settings.businessDay(clock.now() - listedForMs),
            )
            .map(({ id }) => progressOf(read.visit(id)))
            .filter(({ rowCount, typedCount, flaggedCount }) => typedCount < rowCount || flaggedCount > 0),
      }),

      /** The sheet waits again, until the row is typed afresh. */
      flagRow: command({
        input: onLine.extend({ reason: z.string().max(400) }),
        access: attendant,
        run({ lineId, reason }) {
          const { visitId } = read.line(lineId)
          if (visitId !== null) setTyped(visitId, false)
          unflag(lineId)
          unjournalled.insert(rowFlagsTable, { lineId, reason })
        },
      }),

      /** Says that there is nothing more to type on a sheet, or takes that back. */
      markTyped: command({
        input: z.object({ visitId: id, isTyped: z.boolean().default(true) }),
        access: attendant,
        run: ({ visitId, isTyped }) => setTyped(read.visit(visitId).id, isTyped),
      }),
    },
  }
}
