// Phones, lane tablets and TVs: who they are, what they may see and do, and the desk's side of that.
import { signal, type Connection, type Services } from '../../ipc'
import { staysTable } from '../lanes'
import { createBoards } from './boards'
import { createCalls } from './calls'
import { createContext, type ConsoleParts } from './context'
import { createDeskLanes } from './desk/lanes'
import { createSetUp } from './desk/set-up'
import { createDevice } from './device'
import { createSeats } from './device/seats'
import { codesTable, deskCallsTable, devicesTable } from './rows'

export type { SelfScoring, WaitingCall } from './desk/lanes'
export type { ListedDevice } from './desk/set-up'
export type { ConsoleLane, ConsoleView, KeptSheet, PlayView, SideView } from './device/views'
export { isOwnAddress, type Endpoint, type ServerState } from './network'
export type { Reason } from './rows'
export { endTokens } from './tokens'

/** Two features: `device` is all that a console can call or hear, and `consoles` is the desk's. */
export function createConsoles(services: Services, parts: ConsoleParts) {
  const context = createContext(services, parts)
  const { network } = context
  const boards = createBoards(context)
  const seats = createSeats(context)
  const calls = createCalls(context)
  const { tick, ...device } = createDevice(context, seats, boards, calls)
  const changed = signal(['desk'], [codesTable, deskCallsTable, devicesTable, staysTable])

  /** What the server needs beside the gate. */
  const served = {
    wanted: network.wanted,
    follow: network.follow,
    report: network.report,
    leave: seats.leave,

    /** What a connection's calls count against: its squad or its device, once it has joined. */
    holderOf(connection: Connection): string | null {
      const { squadId, id } = seats.all.get(connection)?.scope.device ?? {}
      return id === undefined ? null : squadId ? `squad ${squadId}` : `device ${id}`
    },
    isPairing: (connection: Connection): boolean => seats.pairings.has(connection),

    /** Once a second, for what should not be told the moment that it happens. */
    tick(): void {
      tick()
      if (seats.state.hasChanged) services.emit(changed)
      seats.state.hasChanged = false
    },
  }

  return {
    device,
    consoles: {
      served,
      policies: { requestsMet: calls.requestsMet },
      calls: {
        ...createDeskLanes(context, seats, calls),
        ...createSetUp(context, seats, boards, device.events.paired),
      },
      events: { changed, networkChanged: network.changed },
    },
  }
}

export type Served = ReturnType<typeof createConsoles>['consoles']['served']
