import type { ActionKind, Author, Role } from '../store'
import type { Notice } from './answer'

/** A `console` is a device on the house's network, or the demo's window that stands in for one. */
export type WindowKind = 'desk' | 'print' | 'overhead' | 'lounge' | 'console'

/** `system` is the command line and the desk's own chores. */
export type ConnectionKind = WindowKind | 'system'

/** What a call's input names, for a connection that may touch only some of the floor. */
export interface Target {
  readonly lane?: number
  readonly lineId?: number
  readonly squadId?: number
  readonly visitId?: number
}

/** One window or device. It is the same object for as long as it is connected. */
export interface Connection {
  readonly kind: ConnectionKind
  /** For the journal, and to keep this device's command ids apart from any other's. */
  readonly deviceId?: number
  /** Absent where it may touch any lane. Given this, it can make only calls that declare a `target`. */
  mayTouch?(target: Target): boolean
  /** For a connection at which nobody signs in: the actions that it may take, whatever role they name. */
  mayDo?(kind: ActionKind): boolean
  send(notice: Notice): void
}

/** Who is making one call. */
export interface Caller extends Author {
  readonly connection: Connection
  /** Refuses when they lack the role. For `manager` it may draw on an approval, and then sets `managerId`. */
  requireRole(role: Role): void
}

/** Whoever has the PC's own account needs no sign-in and is asked no questions. */
export const systemCaller: Caller = {
  connection: { kind: 'system', send: () => undefined },
  accountId: null,
  managerId: null,
  deviceId: null,
  requireRole: () => undefined,
}

/** State that belongs to a connection, and goes with it. */
export function perConnection<State extends object>(
  create: (connection: Connection) => State,
): (connection: Connection) => State {
  const states = new WeakMap<Connection, State>()
  return (connection) => {
    const state = states.get(connection) ?? create(connection)
    states.set(connection, state)
    return state
  }
}
