import { minuteMs, minutesPerDay } from '../../../../shared/time'
import type { Changes, Journal, Store } from '../../../store'
import { readSubject } from '../context'
import {
  linesTable,
  outagesTable,
  staysTable,
  visitsTable,
  type LineRow,
  type OutageRow,
  type StayRow,
} from './rows'

const openVisits = 'SELECT visitId FROM stays JOIN squads ON squads.id = squadId WHERE toMs IS NULL'
const theirStays = `SELECT stays.* FROM squads JOIN stays ON squadId = squads.id WHERE visitId IN (${openVisits})`

/** Moves the times of the open visits along with a clock that has been set, so that each has lasted as long as before. */
export function moveOpenVisits(store: Store, changes: Changes, byMs: number): void {
  const moved = ({ fromMs, toMs }: StayRow | OutageRow) => ({
    fromMs: fromMs + byMs,
    toMs: toMs === null ? null : toMs + byMs,
  })
  const outages = store.all<OutageRow>(
    `SELECT * FROM outages WHERE toMs IS NULL OR EXISTS
       (SELECT 1 FROM (${theirStays}) held WHERE held.lane = outages.lane AND outages.toMs > held.fromMs)`,
  )
  for (const outage of outages) changes.update(outagesTable, outage.id, moved(outage))
  for (const stay of store.all<StayRow>(theirStays)) changes.update(staysTable, stay.id, moved(stay))
  const byMinutes = (Math.round(byMs / minuteMs) % minutesPerDay) + minutesPerDay
  for (const { id, minuteOfDay } of store.all<LineRow>(
    `SELECT * FROM lines WHERE visitId IN (${openVisits})`,
  )) {
    if (minuteOfDay !== null)
      changes.update(linesTable, id, { minuteOfDay: (minuteOfDay + byMinutes) % minutesPerDay })
  }
}

/** A party that has left is not moved with the clock, so an undo would put it back on its lane at the old times. */
export function endUndoOfLeavers(store: Store, journal: Journal): void {
  for (const subject of journal.openSubjects('squad:')) {
    const { squadId = null } = readSubject(subject)
    if (!store.get('SELECT 1 FROM stays WHERE squadId = ? AND toMs IS NULL', squadId))
      journal.makeFinal(subject)
  }
}

/** Puts each open visit, with its games, on the business day on which its first stay now begins. */
export function redateOpenVisits(store: Store, changes: Changes, dayOf: (atMs: number) => string): void {
  const visits = store.all<{ visitId: number; fromMs: number }>(
    `SELECT visitId, min(fromMs) AS fromMs FROM squads JOIN stays ON squadId = squads.id
     WHERE visitId IN (${openVisits}) GROUP BY visitId`,
  )
  for (const { visitId, fromMs } of visits) {
    const businessDay = dayOf(fromMs)
    changes.update(visitsTable, visitId, { businessDay })
    for (const { id } of store.all<LineRow>('SELECT id FROM lines WHERE visitId = ?', visitId))
      changes.update(linesTable, id, { businessDay })
  }
}
