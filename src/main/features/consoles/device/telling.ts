import type { DeskEvent } from '../../../ipc'
import type { Changed } from '../../../store'
import { staysTable } from '../../lanes'
import type { Boards } from '../boards'
import type { ConsolesContext } from '../context'
import { codesTable, deskCallsTable, devicesTable } from '../rows'
import type { Seat, Seats } from './seats'
import type { ConsoleView, Views } from './views'

/** Free lanes, the waiting list and a phone's last day all move with the clock alone. */
const ticksBetweenClockViews = 30

/** Keeps each console's view up to date. Null tells it that its token has ended. */
export function createTelling(context: ConsolesContext, seats: Seats, views: Views, boards: Boards) {
  const { floor, settings, emit } = context
  const centre = settings.events.changed.watches
  const ownTables = [codesTable, deskCallsTable, devicesTable, ...centre]

  function sending(
    isDue: (seat: Seat) => boolean,
    mayHaveMoved: boolean,
    changedLanes?: ReadonlySet<number>,
  ) {
    const viewOf = views.viewer(changedLanes)
    return ((connection) => {
      const seat = seats.all.get(connection)
      if (!seat || !isDue(seat)) return undefined
      const scope = mayHaveMoved ? seats.presentScope(connection) : seat.scope
      if (scope) Object.assign(seat, { scope, isStale: false })
      else seats.leave(connection)
      return scope && viewOf(scope)
    }) satisfies ReturnType<DeskEvent['prepare']>
  }

  function afterWrite(changed: Changed) {
    const isEveryone = centre.some(changed.touches)
    const lanes = new Set(floor.lanesIn(changed))
    const devices = changed.rowsOf(devicesTable)
    const deviceIds = devices.map(({ id }) => id)
    const squadIds = [codesTable, deskCallsTable, staysTable].flatMap((table) =>
      changed.rowsOf<{ squadId: number }>(table).map(({ squadId }) => squadId),
    )
    // A TV has no squad, and shows the code of whichever is on its lane.
    if (changed.touches(codesTable))
      for (const { squadId, lane } of context.rows.onLanes()) if (squadIds.includes(squadId)) lanes.add(lane)

    function isDue(seat: Seat): boolean {
      const { device } = seat.scope
      if (device.board !== null) seat.isStale ||= boards.watchesOf(device.board).some(changed.touches)
      return (
        isEveryone ||
        deviceIds.includes(device.id) ||
        seat.scope.lanes.some((lane) => lanes.has(lane)) ||
        seat.scope.squadIds.some((squadId) => squadIds.includes(squadId))
      )
    }
    const isWhole = isEveryone || devices.some(({ kind }) => kind === 'tv')
    return sending(isDue, isEveryone || deviceIds.length + squadIds.length > 0, isWhole ? undefined : lanes)
  }

  let isTicking = false
  let tickCount = 0

  const view: DeskEvent<ConsoleView | null> = {
    to: ['console'],
    watches: [...new Set([...floor.watched, ...ownTables, ...boards.watches])],
    prepare: (changed) => (isTicking ? sending(({ isStale }) => isStale, true) : afterWrite(changed)),
  }

  return {
    view,

    /** Once a second. Each seat has its own second for the clock, so that no tick is long. */
    tick(): void {
      tickCount++
      const arrived = boards.takeArrived()
      for (const seat of seats.all.values()) {
        const { device, lanes } = seat.scope
        seat.isStale ||= arrived.includes(device.board ?? '')
        const followsClock = device.kind === 'tablet' || lanes.length === 0
        seat.isStale ||= followsClock && (device.id + tickCount) % ticksBetweenClockViews === 0
      }
      isTicking = true
      emit(view)
      isTicking = false
    },
  }
}
