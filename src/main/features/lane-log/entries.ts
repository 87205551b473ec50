import type { Store, Table } from '../../store'
import type { Cause } from '../../../shared/stop-causes'

export interface StopRow {
  id: number
  lane: number
  cause: Cause
  note: string
  fix: string
  atMs: number
  downMs: number
  outageId: number | null
}

export const stopsTable: Table<StopRow> = { name: 'stops' }

/** A line of a lane's log: a stop, a time out of service, or both. */
export interface LogEntry extends Omit<StopRow, 'id'> {
  readonly stopId: number | null
  readonly outFromMs: number | null
  /** Null while the lane is still out, too. */
  readonly outToMs: number | null
}

const ofStops = `SELECT stops.id AS stopId, outageId, stops.lane, cause, note, fix, atMs, downMs,
  fromMs AS outFromMs, toMs AS outToMs FROM stops LEFT JOIN outages ON outages.id = outageId`

const ofOutagesAlone = `SELECT NULL, id, lane, 'other', reason, '', fromMs, 0, fromMs, toMs FROM outages
  WHERE NOT EXISTS (SELECT 1 FROM stops WHERE outageId = outages.id)`

const everyEntry = `SELECT * FROM (${ofStops} UNION ALL ${ofOutagesAlone})`

/** A lane's entries that began in this time, oldest first. */
export const entriesOn = (store: Store, lane: number, fromMs: number, toMs: number): LogEntry[] =>
  store.all<LogEntry>(
    `${everyEntry} WHERE lane = @lane AND atMs >= @fromMs AND atMs < @toMs ORDER BY atMs, stopId`,
    { lane, fromMs, toMs },
  )

export const findEntry = (
  store: Store,
  { stopId, outageId }: Pick<LogEntry, 'stopId' | 'outageId'>,
): LogEntry | undefined =>
  stopId === null
    ? store.get<LogEntry>(`${everyEntry} WHERE outageId = ?`, outageId)
    : store.get<LogEntry>(`${everyEntry} WHERE stopId = ?`, stopId)
